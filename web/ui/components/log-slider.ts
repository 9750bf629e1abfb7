import { html, noChange } from 'lit';
import { FIELDS, type FieldName } from '../../spec/fields.ts';
import { given, View } from './view.ts';

/** Powers of ten: from a λ that does nothing to one that prunes every neuron. */
const LOWEST = -5;
const HIGHEST = 0;
const STEP = 0.05;

class LogSlider extends View {
  static override properties = given('name', 'value', 'disabled');
  declare name: FieldName;
  declare value: number;
  declare disabled: boolean;

  /** A key that is held down fires `change` on every repeat, and is still one drag. */
  #keyIsDown = false;

  protected override render() {
    const position = this.value >= 0 ? Math.max(LOWEST, Math.log10(this.value)) : undefined;
    return html`
      <input
        type="range"
        min=${LOWEST}
        max=${HIGHEST}
        step=${STEP}
        .value=${position ?? noChange}
        ?disabled=${this.disabled}
        aria-label="${FIELDS[this.name].label}, on a log scale"
        aria-valuetext=${position === undefined ? noChange : this.value}
        @input=${this.#move}
        @keydown=${this.#press}
        @keyup=${this.#release}
        @blur=${this.#release}
        @pointerup=${this.#release}
        @change=${() => this.#keyIsDown || this.#release()}
      >
      <div class="slider-ends" aria-hidden="true"><span>weak</span><span>strong</span></div>
    `;
  }

  #move(event: Event) {
    const value = 10 ** (event.target as HTMLInputElement).valueAsNumber;
    this.request('set-field', { name: this.name, text: value.toPrecision(2), dragging: true });
  }

  #press() {
    this.#keyIsDown = true;
  }

  #release() {
    this.#keyIsDown = false;
    this.request('end-drag', null);
  }
}

customElements.define('pl-log-slider', LogSlider);
