import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Frame } from '../../engine/types.ts';
import { count } from '../../format.ts';
import type { Spec } from '../../spec/fields.ts';
import { totalEpochs } from '../format.ts';
import type { Status } from '../state/training.ts';
import { filledTo } from './slider.ts';
import { type Command, given, View } from './view.ts';

const BUTTONS: Record<Command, { label: string; icon: string }> = {
  run: { label: 'Run', icon: 'M3 1.5v11L12.5 7z' },
  pause: { label: 'Pause', icon: 'M3 2h3v10H3zM8 2h3v10H8z' },
  resume: { label: 'Resume', icon: 'M1.5 2h2v10h-2zM5.5 2v10L13 7z' },
  step: { label: 'Step', icon: 'M2 2v10l7.5-5zM10 2h2v10h-2z' },
  reset: { label: 'Reset', icon: 'M2 2h2v10H2zM12 2v10L4.5 7z' },
};

/** Run, pause, step and reset, and the scrubber over the frames that have arrived. */
class Transport extends View {
  static override properties = given(
    'spec',
    'frames',
    'index',
    'status',
    'paused',
    'atEnd',
    'intervening',
    'fixed',
  );
  declare spec: Spec;
  declare frames: readonly Frame[];
  declare index: number;
  declare status: Status;
  declare paused: boolean;
  declare atEnd: boolean;
  declare intervening: boolean;
  /** Whether the run takes no interventions. */
  declare fixed: boolean;

  protected override render() {
    const frame = this.frames[this.index];
    const { steps } = this.spec;
    const epoch =
      steps > 0 && frame?.phase !== 'refit'
        ? `Step ${count(frame?.step ?? 0)} of ${count(steps)}`
        : `Epoch ${count(frame?.epoch ?? 0)} of ${count(totalEpochs(this.spec, this.frames))}`;
    const hasMore = !this.atEnd && this.status !== 'failed';
    const underWay = hasMore && this.status !== 'waiting';
    return html`
      <div class="buttons" role="group" aria-label="Run controls">
        ${this.#button('run', true)}
        ${this.#button(this.paused && underWay ? 'resume' : 'pause', underWay)}
        ${this.#button('step', hasMore)}
        ${this.#button('reset', this.status !== 'waiting')}
      </div>
      <input
        type="range"
        min="0"
        max=${Math.max(1, this.frames.length - 1)}
        .value=${live(String(Math.max(0, this.index)))}
        .style=${filledTo(this.index / Math.max(1, this.frames.length - 1))}
        ?disabled=${this.frames.length < 2}
        aria-label="Frame on show"
        aria-valuetext=${epoch}
        @input=${(event: Event) => this.request('seek-frame', (event.target as HTMLInputElement).valueAsNumber)}
      >
      <p class="epoch">${epoch}${frame?.phase === 'refit' ? ', refit' : ''}</p>
      ${this.fixed ? null : html`<button aria-expanded=${this.intervening} @click=${() => this.request('toggle-interventions', null)}>Intervene</button>`}
    `;
  }

  /** With `disabled`, a button would throw the keyboard's focus away when the run ends. */
  #button(command: Command, enabled: boolean) {
    const { label, icon } = BUTTONS[command];
    return html`
      <button class=${command === 'run' ? 'primary' : command} title=${label} aria-disabled=${!enabled}
        @click=${() => enabled && this.request('run-command', command)}>
        <svg viewBox="0 0 14 14" aria-hidden="true"><path d=${icon}></path></svg>${label}
      </button>
    `;
  }
}

customElements.define('pl-transport', Transport);
