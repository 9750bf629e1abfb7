import type { ReactiveControllerHost } from 'lit';
import { messageOf } from '../../spec/errors.ts';

/** Works on one question at a time. Of those asked meanwhile only the last is taken up, so none queue. */
export class Latest<Question extends unknown[], Answer> {
  answer: Answer | undefined;
  error: string | undefined;
  #asked: Question | undefined;
  #busy = false;
  readonly #host: ReactiveControllerHost;
  readonly #work: (...question: Question) => Promise<Answer>;

  constructor(host: ReactiveControllerHost, work: (...question: Question) => Promise<Answer>) {
    this.#host = host;
    this.#work = work;
  }

  /** Whether the answer is still that of an earlier question. */
  get busy(): boolean {
    return this.#busy;
  }

  ask(...question: Question): void {
    if (question.every((part, at) => part === this.#asked?.[at])) return;
    this.#asked = question;
    if (!this.#busy) void this.#run(question);
  }

  async #run(question: Question) {
    this.#busy = true;
    try {
      this.answer = await this.#work(...question);
      this.error = undefined;
    } catch (error) {
      this.answer = undefined;
      this.error = `This could not be worked out: ${messageOf(error)}`;
    }
    this.#busy = false;
    this.#host.requestUpdate();
    if (this.#asked && this.#asked !== question) void this.#run(this.#asked);
  }
}
