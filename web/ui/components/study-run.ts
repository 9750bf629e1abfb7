import { html, type ReactiveControllerHost } from 'lit';
import { progressClock } from '../../format.ts';
import { messageOf } from '../../spec/errors.ts';
import type { StudyOptions } from '../../studies/papers/study.ts';

/** The latest attempt at one study. Starting again drops the one before. */
export class StudyRun<Report> {
  report: Report | undefined;
  status: 'waiting' | 'running' | 'stopped' | 'done' | 'failed' = 'waiting';

  readonly #host: ReactiveControllerHost;
  #stopper = new AbortController();
  #share: number | undefined;
  #words = '';

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get running(): boolean {
    return this.status === 'running';
  }

  async start(study: (options: StudyOptions<Report>) => Promise<Report | undefined>): Promise<void> {
    this.clear();
    const stopper = new AbortController();
    const { signal } = stopper;
    const clock = progressClock();
    this.#stopper = stopper;
    this.#share = undefined;
    this.#enter('running', 'Loading the data…');
    const show = (report: Report | undefined) => {
      if (signal.aborted) return;
      this.report = report;
      this.#host.requestUpdate();
    };
    const onProgress = (share: number) => {
      const words = `Training: ${clock(share)}`;
      if (signal.aborted || words === this.#words) return;
      this.#share = share;
      this.#enter('running', words);
    };
    try {
      show(await study({ signal, onProgress, onUpdate: show }));
      if (!signal.aborted) this.#enter('done');
    } catch (error) {
      if (!signal.aborted) this.#enter('failed', messageOf(error));
      // A study may have a second run under way.
      stopper.abort();
    }
  }

  stop(): void {
    this.#stopper.abort();
    this.#enter('stopped', 'Stopped.');
  }

  clear(): void {
    this.#stopper.abort();
    this.report = undefined;
    this.#enter('waiting');
  }

  /** The button that starts the study and then stops it, and how far it has come. */
  controls(label: string, start: () => void) {
    const { running } = this;
    return html`
      <div class="toolbar" data-study=${this.status}>
        <button class=${running ? '' : 'primary'} @click=${running ? () => this.stop() : start}>
          ${running ? 'Stop' : label}
        </button>
        ${running && this.#share !== undefined ? html`<progress aria-label="Progress" .value=${this.#share}></progress>` : null}
        ${
          this.status === 'failed'
            ? html`<p class="notice bad" role="alert">${this.#words}</p>`
            : html`<span class="hint">${this.#words}</span>`
        }
        <span class="visually-hidden" role="status">${this.status === 'done' ? `${label}: finished.` : ''}</span>
      </div>
    `;
  }

  #enter(status: this['status'], words = '') {
    this.status = status;
    this.#words = words;
    this.#host.requestUpdate();
  }
}
