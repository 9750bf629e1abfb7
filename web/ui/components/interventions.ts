import { html } from 'lit';
import type { Frame } from '../../engine/types.ts';
import { tick } from '../../format.ts';
import { readEvents } from '../../spec/events.ts';
import type { Spec } from '../../spec/fields.ts';
import { describeEvent, listEvents } from '../state/interventions.ts';
import { valueForm } from './value-form.ts';
import { given, View } from './view.ts';

/** Changes λ or the rate from the frame on show, and lists the run's interventions. */
class Interventions extends View {
  static override properties = given('spec', 'frame', 'open', 'error', 'fixed', 'setsLambda', 'setsRate');
  declare spec: Spec;
  /** From which a change would act. */
  declare frame: Frame | undefined;
  declare open: boolean;
  declare error: string | undefined;
  /** Whether the list is only to be read. */
  declare fixed: boolean;
  declare setsLambda: boolean;
  declare setsRate: boolean;

  protected override render() {
    const events = listEvents(this.spec.events);
    const chip = ({ epoch, text }: (typeof events)[number], at: number) => html`
      <li>
        Epoch ${tick(epoch)}: ${describeEvent(text)}
        ${this.fixed ? null : html`<button class="small" aria-label="Undo ${describeEvent(text)}" @click=${() => this.request('undo-event', at)}>×</button>`}
      </li>
    `;
    return html`
      ${this.open ? html`<div class="toolbar intervene" role="group" aria-label="Intervene">${this.#forms()}</div>` : null}
      ${events.length > 0 ? html`<ul class="toolbar chips" aria-label="Interventions">${events.map(chip)}</ul>` : null}
      ${this.error ? html`<p class="notice bad" role="alert">${this.error}</p>` : null}
    `;
  }

  #forms() {
    const { spec, frame } = this;
    if (spec.task === 'prune') return html`<p class="hint">A size search takes no interventions.</p>`;
    if (!frame) return html`<p class="hint">Run the network first, then pause where you want to step in.</p>`;
    const rate = readEvents(spec.events).findLast(
      ({ kind, epoch }) => kind === 'rate' && epoch <= frame.epoch,
    );
    const inRefit = frame.phase === 'refit' || (spec.steps === 0 && frame.epoch >= spec.epochs);
    return html`
      <b>From epoch ${tick(frame.epoch)}</b>
      ${valueForm({
        label: 'λ from this epoch',
        value: frame.lambda,
        min: 0,
        action: 'Set λ',
        disabled: !this.setsLambda || inRefit || spec.penalty === 'none',
        submit: (value) => this.request('intervene', `lambda:${value}`),
      })}
      ${valueForm({
        label: 'Rate from this epoch',
        value: rate?.value ?? spec.learningRate,
        min: 1e-9,
        action: 'Set η',
        disabled: !this.setsRate,
        submit: (value) => this.request('intervene', `rate:${value}`),
      })}
      <p class="hint">
        ${inRefit ? 'The refit has no λ: scrub back to change it.' : ''} Click a neuron to cut it, or a weight to edit it.
      </p>
    `;
  }
}

customElements.define('pl-interventions', Interventions);
