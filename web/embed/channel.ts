import type { Call, ToFrame } from './protocol.ts';

interface Pending {
  call: Call;
  resolve(): void;
  reject(error: Error): void;
}

/** Calls to a frame. They wait, in order, until there is one that listens. */
export class Channel {
  readonly #pending = new Map<number, Pending>();
  #target: Window | undefined;
  #lastId = 0;

  get isOpen(): boolean {
    return this.#target !== undefined;
  }

  get isAwaited(): boolean {
    return this.#pending.size > 0;
  }

  call(call: Call): Promise<void> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      // A value that cannot be posted is refused now, and not in the middle of the queue.
      this.#pending.set(id, { call: structuredClone(call), resolve, reject });
      this.#post(id, call);
    });
  }

  /** Sends `first`, and then every call that has had no reply, other than those that it supersedes. */
  open(target: Window, first: Call): Promise<void> {
    for (const [id, { call }] of this.#pending) if (call.method === first.method) this.#pending.delete(id);
    const waiting = [...this.#pending];
    this.#target = target;
    const reply = this.call(first);
    for (const [id, { call }] of waiting) this.#post(id, call);
    return reply;
  }

  close(): void {
    this.#target = undefined;
  }

  settle(id: number, error: string | undefined): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    if (error === undefined) pending?.resolve();
    else pending?.reject(new Error(error));
  }

  rejectAll(error: string): void {
    for (const id of this.#pending.keys()) this.settle(id, error);
  }

  /** A sandboxed frame has no origin to name. */
  #post(id: number, call: Call) {
    this.#target?.postMessage({ type: 'prunelab:call', id, ...call } satisfies ToFrame, '*');
  }
}
