import { type Build, Member, type Platform } from './member.ts';
import type { Mode } from './types.ts';

/** How long threads may take to start before plain workers take over. */
const PATIENCE_MS = 10_000;

/** Keeps workers warm between runs: one with threads where memory can be shared, else one for each core. */
export class Crew {
  #platform: Platform;
  #threadsWork: boolean;
  #modules = new Map<Build, Promise<WebAssembly.Module>>();
  #members: Member[] = [];
  #threadsEach = 1;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#threadsWork = platform.sharesMemory;
  }

  /** Whether using several cores would mean starting threads first. */
  get wouldStartThreads(): boolean {
    return this.#threadsWork && (this.#members.length === 0 || this.#threadsEach === 1);
  }

  /** Readies up to `cores` threads, or failing that up to `workers` workers. */
  async gather(cores: number, workers: number): Promise<{ members: Member[]; mode: Mode }> {
    if (this.#threadsWork && cores > 1) {
      const timer = setTimeout(() => this.dismiss(), PATIENCE_MS);
      try {
        return { members: await this.#hire(1, cores), mode: { kind: 'threads', count: cores } };
      } catch {
        // A sandbox can offer shared memory and still refuse the worker that would use it.
        this.#threadsWork = false;
        this.dismiss();
      } finally {
        clearTimeout(timer);
      }
    }
    const count = Math.min(cores, workers);
    return { members: await this.#hire(count, 1), mode: { kind: 'workers', count } };
  }

  keepAlive(alive: boolean): void {
    for (const member of this.#members) member.keepAlive(alive);
  }

  dismiss(): void {
    for (const member of this.#members.splice(0)) member.close();
  }

  async #hire(count: number, threads: number): Promise<Member[]> {
    if (threads !== this.#threadsEach) this.dismiss();
    this.#threadsEach = threads;
    const module = this.#compile(threads > 1 ? 'threads' : 'plain');
    while (this.#members.length < count) this.#members.push(new Member(this.#platform, module, threads));
    const members = this.#members.slice(0, count);
    await Promise.all(members.map((member) => member.ready));
    return members;
  }

  #compile(build: Build): Promise<WebAssembly.Module> {
    const module = this.#modules.get(build) ?? this.#platform.compile(build);
    this.#modules.set(build, module);
    module.catch(() => this.#modules.delete(build));
    return module;
  }
}
