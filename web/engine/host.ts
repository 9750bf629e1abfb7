import type { Spec } from '../spec/fields.ts';
import { hash } from '../spec/hash.ts';
import type { Core, CreateModule, DataShape, Report, Share, Slice } from './core.ts';

const PAGES_A_MEGABYTE = 16;

/** A finished job comes back as its hash and its shape: the weights of every job could be gigabytes. */
export interface JobReport extends Omit<Report, 'layers'> {
  end?: { fingerprint: string; hidden: number[] };
}

/** Phones refuse a large maximum, even though none of it is in use yet. */
function createMemory(shared: boolean, megabytes = 2048): { memory: WebAssembly.Memory; bytes: number } {
  try {
    const limits = { initial: 16 * PAGES_A_MEGABYTE, maximum: megabytes * PAGES_A_MEGABYTE, shared };
    return { memory: new WebAssembly.Memory(limits), bytes: megabytes * 2 ** 20 };
  } catch (error) {
    if (megabytes <= 128) throw error;
    return createMemory(shared, megabytes / 2);
  }
}

function summarize({ layers, ...report }: Report): JobReport {
  if (!layers) return report;
  const fingerprint = hash(...layers.map((layer) => layer.weights));
  return { ...report, end: { fingerprint, hidden: layers.slice(0, -1).map((layer) => layer.outputs) } };
}

/** What runs inside a worker: one instance of the core. More than one thread needs the threaded build. */
export class Host {
  #create: CreateModule;
  #core!: Core;
  #memory!: WebAssembly.Memory;

  constructor(create: CreateModule) {
    this.#create = create;
  }

  async open(module: WebAssembly.Module, threads: number) {
    const { memory, bytes } = createMemory(threads > 1);
    const { Core, instructionSets } = await new Promise<Awaited<ReturnType<CreateModule>>>(
      (resolve, reject) => {
        this.#create({
          poolSize: threads - 1,
          wasmMemory: memory,
          instantiateWasm: (imports, receive) =>
            WebAssembly.instantiate(module, imports).then((instance) => receive(instance, module), reject),
        }).then(resolve, reject);
      },
    );
    this.#core = new Core(threads);
    this.#memory = memory;
    return { maxMemoryBytes: bytes, instructionSets: instructionSets() };
  }

  reserve(shape: DataShape, targets: ArrayLike<number>): void {
    this.#core.reserve(shape).set(targets);
  }

  write(offset: number, values: ArrayLike<number>): void {
    this.#core.values().set(values, offset);
  }

  start(spec: Spec, share: Share) {
    return this.#core.start(spec, share);
  }

  advance(milliseconds: number): Slice<JobReport> & { memoryBytes: number } {
    const slice = this.#core.advance(milliseconds);
    return { ...slice, reports: slice.reports.map(summarize), memoryBytes: this.#memory.buffer.byteLength };
  }

  stop(): void {
    this.#core.stop();
  }
}
