import { html, noChange } from 'lit';
import { FIELDS, type FieldName } from '../../spec/fields.ts';
import { given, View } from './view.ts';

interface Track {
  /** With `log`, these are powers of ten. */
  min: number;
  max: number;
  step: number;
  log?: boolean;
  ends: [string, string];
}

export const TRACKS: Partial<Record<FieldName, Track>> = {
  // From a λ that does nothing to one that prunes every neuron.
  lambda: { min: -5, max: 0, step: 0.05, log: true, ends: ['keeps all', 'prunes all'] },
  labelNoise: { min: 0, max: 0.5, step: 0.01, ends: ['none wrong', 'half wrong'] },
  noise: { min: 0, max: 0.5, step: 0.01, ends: ['clean', 'noisy'] },
  trainShare: { min: 0.05, max: 1, step: 0.05, ends: ['few rows', 'all rows'] },
};

/** The style that fills a range input's track up to its thumb. */
export const filledTo = (share: number) => `--filled: ${Math.max(0, Math.min(1, share || 0))}`;

class Slider extends View {
  static override properties = given('name', 'value', 'disabled');
  declare name: FieldName;
  declare value: number;
  declare disabled: boolean;

  /** A key that is held down fires `change` on every repeat, and is still one drag. */
  #keyIsDown = false;

  protected override render() {
    const { min, max, step, log, ends } = TRACKS[this.name] as Track;
    const isValid = this.value >= 0;
    const position = Math.max(min, log ? Math.log10(this.value) : this.value);
    return html`
      <input
        type="range"
        min=${min}
        max=${max}
        step=${step}
        .value=${isValid ? position : noChange}
        .style=${isValid ? filledTo((position - min) / (max - min)) : noChange}
        ?disabled=${this.disabled}
        aria-label="${FIELDS[this.name].label}, ${log ? 'on a log scale' : 'as a slider'}"
        aria-valuetext=${isValid ? this.value : noChange}
        @input=${this.#move}
        @keydown=${this.#press}
        @keyup=${this.#release}
        @blur=${this.#release}
        @pointerup=${this.#release}
        @change=${() => this.#keyIsDown || this.#release()}
      >
      <div class="slider-ends" aria-hidden="true">${ends.map((end) => html`<span>${end}</span>`)}</div>
    `;
  }

  #move(event: Event) {
    const position = (event.target as HTMLInputElement).valueAsNumber;
    const value = TRACKS[this.name]?.log ? 10 ** position : position;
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

customElements.define('pl-slider', Slider);
