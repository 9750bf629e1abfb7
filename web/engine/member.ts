import { type Endpoint, type Remote, transfer, wrap } from 'comlink';
import { type Dataset, summarize } from '../data/dataset.ts';
import type { Host } from './host.ts';

export type Build = 'plain' | 'threads';

export interface WorkerHandle {
  /** @internal Comlink is bundled, so the published types must not need it. */
  endpoint: Endpoint;
  terminate(): void;
  /** Whether the worker keeps its process from exiting. Only Node has a use for it. */
  keepAlive?(alive: boolean): void;
}

/** What differs between a browser and Node. */
export interface Platform {
  cores: number;
  sharesMemory: boolean;
  compile(build: Build): Promise<WebAssembly.Module>;
  spawn(build: Build, onError: (error: Error) => void): WorkerHandle;
}

/** Copying this much to a worker does not hold up the page. */
const PIECE_BYTES = 2 ** 22;

/** One worker, seen from outside. */
export class Member {
  readonly ready: Promise<Awaited<ReturnType<Host['open']>>>;
  #handle: WorkerHandle;
  #host: Remote<Host>;
  #dataHash: string | undefined;
  #failure: Error | undefined;
  #waiting = new Set<(error: Error) => void>();

  constructor(platform: Platform, module: Promise<WebAssembly.Module>, threads: number) {
    this.#handle = platform.spawn(threads > 1 ? 'threads' : 'plain', (error) => this.close(error));
    this.#host = wrap<Host>(this.#handle.endpoint);
    this.ready = module.then((compiled) => this.call((host) => host.open(compiled, threads)));
  }

  /** Makes a call that rejects, and does not hang, if the worker dies. @internal */
  call<T>(action: (host: Remote<Host>) => Promise<T>): Promise<T> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      action(this.#host)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  async load(dataset: Dataset): Promise<void> {
    const { hash, values, labels, testRows } = dataset;
    if (this.#dataHash === hash) return;
    this.#dataHash = undefined;
    const { rows, inputs, classes, missing } = summarize(dataset);
    const shape = {
      rows,
      inputs,
      classes,
      testRows,
      bytes: values instanceof Uint8Array,
      hasMissing: missing > 0,
    };
    await this.call((host) => host.reserve(shape, labels));
    const length = PIECE_BYTES / values.BYTES_PER_ELEMENT;
    for (let at = 0; at < values.length; at += length) {
      const piece = values.slice(at, at + length);
      await this.call((host) => host.write(at, transfer(piece, [piece.buffer])));
    }
    this.#dataHash = hash;
  }

  keepAlive(alive: boolean): void {
    this.#handle.keepAlive?.(alive);
  }

  close(reason = new Error('The worker was closed.')): void {
    this.#failure ??= reason;
    this.#handle.terminate();
    for (const reject of this.#waiting) reject(reason);
  }
}
