import { html } from 'lit';
import { TOY_FIELDS } from '../../spec/fields/toys.ts';
import type { Spec } from '../../spec/fields.ts';
import { given, View } from '../components/view.ts';

const SWITCHES = ['squaredInputs', 'productInput', 'sineInputs'] as const;

/** The noise and the extra inputs of a 2-D set. */
class ToyControls extends View {
  static override properties = given('spec');
  declare spec: Spec;

  protected override render() {
    const { label, help, kind } = TOY_FIELDS.noise;
    const slide = ({ target }: Event) =>
      this.request('set-field', { name: 'noise', text: (target as HTMLInputElement).value, dragging: true });
    return html`
      <span class="slider" title=${help}>
        <span aria-hidden="true">${label}</span>
        <input type="range" aria-label=${label} min="0" max=${kind.bounds?.max ?? 1} step="0.01" aria-description=${help}
          .value=${String(this.spec.noise)} @input=${slide} @change=${() => this.request('end-drag', null)}>
        <span aria-hidden="true">${this.spec.noise.toFixed(2)}</span>
      </span>
      ${SWITCHES.map((name) => {
        const flip = () =>
          this.request('set-field', { name, text: String(!this.spec[name]), dragging: false });
        return html`
          <label title=${TOY_FIELDS[name].help}>
            <input type="checkbox" .checked=${this.spec[name]} aria-description=${TOY_FIELDS[name].help} @change=${flip}>
            ${TOY_FIELDS[name].label}
          </label>
        `;
      })}
    `;
  }
}

customElements.define('pl-toy-controls', ToyControls);
