import { html } from 'lit';
import { figure, tick } from '../../format.ts';
import { valueForm } from '../components/value-form.ts';
import { given, View } from '../components/view.ts';
import type { Layer } from './layers.ts';
import { describe, nameOf, type Part, weightOf } from './parts.ts';

/** One neuron's values, with the means to cut it and to edit its weights. */
class Inspector extends View {
  static override properties = { ...given('layers', 'subject', 'epoch'), chosen: { state: true } };
  declare layers: Layer[];
  declare subject: Part;
  /** From which a change would act. Undefined where none can be made. */
  declare epoch: number | undefined;
  /** The weight that was picked from the list, with the subject that it was picked for. */
  declare chosen: { subject: Part; weight: Part } | undefined;

  protected override render() {
    const { layers, epoch } = this;
    const { layer, neuron } = this.subject;
    const { name, values } = describe(layers, { layer, neuron });
    const { role, strengths } = layers[layer] as Layer;
    const isGone = role === 'hidden' && strengths[neuron] === 0;
    return html`
      <div class="inspector-head">
        <p><b>${name}</b> <span class="hint">${values}</span></p>
        <button class="small" aria-label="Close" @click=${() => this.dispatchEvent(new Event('close'))}>×</button>
      </div>
      ${isGone ? html`<p class="hint">Scrub back to a frame in which it is alive to change it.</p>` : this.#editor()}
      ${
        epoch === undefined || isGone
          ? null
          : html`
            <div class="toolbar">
              ${
                role === 'hidden'
                  ? html`<button @click=${() => this.request('intervene', `cut:${layer}:${neuron + 1}`)}>Cut this neuron</button>`
                  : null
              }
              <p class="hint">Acts at epoch ${tick(epoch)}, in every fold.</p>
            </div>
          `
      }
    `;
  }

  /** The neuron's bias, and its weights from and to the neurons that are left. */
  #weights(): { part: Part; label: string }[] {
    const { layers } = this;
    const { layer, neuron } = this.subject;
    const alive = (at: number) => {
      const { strengths = [], role } = layers[at] ?? {};
      return [...strengths.keys()].filter((one) => role === 'inputs' || strengths[one]);
    };
    return [
      ...alive(layer + 1).map((to) => ({
        part: { layer: layer + 1, neuron: to, from: neuron },
        label: `To ${nameOf(layers, layer + 1, to)}`,
      })),
      ...alive(layer - 1).map((from) => ({
        part: { layer, neuron, from },
        label: `From ${nameOf(layers, layer - 1, from)}`,
      })),
      { part: { layer, neuron, from: -1 }, label: 'Bias' },
    ].filter(({ part }) => weightOf(layers, part) !== undefined);
  }

  #editor() {
    const { layers, subject, chosen } = this;
    const weights = this.#weights();
    const wanted = chosen?.subject === subject ? chosen.weight : subject;
    const isWanted = ({ layer, neuron, from }: Part) =>
      layer === wanted.layer && neuron === wanted.neuron && from === wanted.from;
    const part = (weights.find((one) => isWanted(one.part)) ?? weights[0])?.part;
    if (!part) return null;
    const choose = ({ target }: Event) => {
      this.chosen = { subject, weight: weights[(target as HTMLSelectElement).selectedIndex]?.part ?? part };
    };
    return html`
      <div class="toolbar">
        <select aria-label="Weight" @change=${choose}>
          ${weights.map(
            (one) =>
              html`<option .selected=${one.part === part}>${one.label}: ${figure(weightOf(layers, one.part) ?? NaN)}</option>`,
          )}
        </select>
        ${valueForm({
          label: 'New weight',
          value: weightOf(layers, part) ?? 0,
          min: -1e6,
          action: 'Set weight',
          disabled: this.epoch === undefined,
          submit: (value) =>
            this.request(
              'intervene',
              `weight:${part.layer}:${(part.from ?? -1) + 1}:${part.neuron + 1}:${value}`,
            ),
        })}
      </div>
    `;
  }
}

customElements.define('pl-inspector', Inspector);
