import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Frame, Result } from '../../engine/types.ts';
import { roughTime } from '../../format.ts';
import type { Spec } from '../../spec/fields.ts';
import { verdictNotice } from '../components/verdict.ts';
import { given, View } from '../components/view.ts';
import { shapeOf } from '../state/datasets.ts';
import { estimateSeconds } from '../state/pace.ts';
import type { Rules } from '../state/rules.ts';
import type { Store } from '../state/store.ts';
import './compare.css';
import { Comparison, type Study, variants } from './comparison.ts';
import { overlay } from './overlay.ts';

/** A study that takes longer than this says so on its button. */
const NOTICEABLE_SECONDS = 5;

function timeOf(specs: Spec[]) {
  const seconds = specs.reduce((sum, spec) => sum + estimateSeconds(spec), 0);
  return seconds > NOTICEABLE_SECONDS ? html`<span class="hint">${roughTime(seconds)}</span>` : null;
}

class ComparePanel extends View {
  static override properties = given('store', 'rules', 'spec', 'result', 'frames');
  declare store: Store;
  declare rules: Rules;
  declare spec: Spec;
  declare result: Result | undefined;
  declare frames: readonly Frame[];

  #comparison!: Comparison;

  protected override willUpdate() {
    this.#comparison ??= new Comparison(this.store, () => this.requestUpdate());
  }

  protected override render() {
    const comparison = this.#comparison;
    const { pins, progress, failure, awaited, verdict } = comparison;
    const { result, rules } = this;
    const obstacle = comparison.obstacle(result);
    return html`
      <div class="panel">
        <h2>Compare runs on the same folds</h2>
        <div class="toolbar">
          ${awaited && progress === undefined ? html`<button class="primary" @click=${() => comparison.replay()}>Replay the pinned runs ${timeOf(awaited.map(({ spec }) => spec))}</button>` : null}
          <button class="primary" aria-disabled=${obstacle !== undefined}
            @click=${() => result && !obstacle && comparison.pin(result, this.frames)}>Pin this run</button>
          ${this.#studyButton('penalty', 'Compare the regularizers')}
          ${shapeOf(this.spec).classes > 0 ? this.#studyButton('cost', 'Compare the costs') : null}
          <button aria-disabled=${pins.length === 0 && !awaited} @click=${() => (pins.length > 0 || awaited) && comparison.clear()}>Clear the pins</button>
          ${
            progress === undefined
              ? null
              : html`<progress value=${progress} aria-label="Comparison"></progress>
                  <button @click=${() => comparison.stop()}>Stop</button>`
          }
        </div>
        <p class="hint" role="status">
          ${obstacle ?? 'Pin a run, change a setting, and pin again. A comparison replaces the pins.'}
        </p>
        <div aria-live="polite">${verdict && verdictNotice(verdict)}</div>
        ${failure ? html`<p class="notice bad" role="alert">${failure}</p>` : null}
      </div>
      ${guard([pins, rules], () =>
        overlay(pins, {
          mayOpen: (pin) => rules.mayOpen(pin.result.spec),
          open: (pin) => this.request('open-spec', pin.result.spec),
          unpin: (pin) => comparison.unpin(pin),
        }),
      )}
    `;
  }

  #studyButton(study: Study, label: string) {
    const { spec, result, rules } = this;
    return guard([spec, result, rules], () => {
      const specs = variants(spec, study, rules);
      if (specs.length < 2) return null;
      return html`<button @click=${() => this.#comparison.study(specs)}>${label} ${timeOf(specs)}</button>`;
    });
  }
}

customElements.define('pl-compare', ComparePanel);

export const render = (store: Store) => html`
  <pl-compare .store=${store} .rules=${store.rules} .spec=${store.spec} .result=${store.training.result} .frames=${store.training.frames}></pl-compare>
`;
