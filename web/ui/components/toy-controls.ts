import { html } from 'lit';
import { TOY_FIELDS } from '../../spec/fields/toys.ts';
import type { Spec } from '../../spec/fields.ts';
import { given, View } from './view.ts';

const SWITCHES = [
  ['squaredInputs', 'x², y²'],
  ['productInput', 'xy'],
  ['sineInputs', 'sin'],
] as const;

/** The noise and the extra inputs of a 2-D set. */
class ToyControls extends View {
  static override properties = given('spec');
  declare spec: Spec;

  protected override render() {
    const { label, help, kind } = TOY_FIELDS.noise;
    const slide = ({ target }: Event) =>
      this.request('set-field', { name: 'noise', text: (target as HTMLInputElement).value, dragging: true });
    return html`
      <span aria-hidden="true">${label}</span>
      <div title=${help}>
        <input type="range" aria-label=${label} min="0" max=${kind.bounds?.max ?? 1} step="0.01" aria-description=${help}
          .value=${String(this.spec.noise)} @input=${slide} @change=${() => this.request('end-drag', null)}>
        <span aria-hidden="true">${this.spec.noise.toFixed(2)}</span>
      </div>
      <p class="field-help hint">${help}</p>
      <span aria-hidden="true">More inputs</span>
      <div>${SWITCHES.map(([name, symbol]) => this.#switch(name, symbol))}</div>
      <p class="field-help hint">Gives the network x² and y², x·y, or sin x and sin y, as well as x and y.</p>
    `;
  }

  #switch(name: (typeof SWITCHES)[number][0], symbol: string) {
    const { label, help } = TOY_FIELDS[name];
    const flip = () => this.request('set-field', { name, text: String(!this.spec[name]), dragging: false });
    return html`
      <label title=${help}>
        <input type="checkbox" .checked=${this.spec[name]} aria-label=${label} aria-description=${help} @change=${flip}>
        ${symbol}
      </label>
    `;
  }
}

customElements.define('pl-toy-controls', ToyControls);
