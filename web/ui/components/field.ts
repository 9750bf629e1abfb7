import { html } from 'lit';
import { applies, FIELDS, type FieldName, type Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import { optionName } from '../format.ts';
import type { Refusals } from '../state/store.ts';
import type { Training } from '../state/training.ts';
import { dataOptions, OWN_TABLE } from './data-options.ts';
import { openDrawer } from './open-drawer.ts';
import { TRACKS } from './slider.ts';
import { given, View } from './view.ts';

/** One field of the spec: its label, the control that suits its kind, and what was wrong with its value. */
class Field extends View {
  static override properties = given('name', 'text', 'error', 'followed', 'applies', 'builtInOnly');
  declare name: FieldName;
  declare text: string;
  declare error: string | undefined;
  declare followed: boolean;
  declare applies: boolean;
  /** For the data set, where there is no place to give a table. */
  declare builtInOnly: boolean;

  protected override render() {
    const { name } = this;
    const { label, help } = FIELDS[name];
    return html`
      <div class="field" title=${help} ?data-followed=${this.followed && this.applies} ?data-unused=${!this.applies}>
        <label for=${name}>${label}</label>
        ${this.#control()}
        ${name in TRACKS ? this.#slider() : null}
        <p id="${name}-help" class="field-help hint">${help}</p>
        ${this.error ? html`<p id="${name}-error" class="field-error" role="alert">${this.error}</p>` : null}
      </div>
    `;
  }

  #control() {
    const { name, text } = this;
    const { bounds, options } = FIELDS[name].kind;
    const invalid = this.error !== undefined;
    const notes = invalid ? `${name}-error ${name}-help` : `${name}-help`;
    if (options?.includes(true)) {
      return html`
        <input id=${name} type="checkbox" .checked=${text === 'true'} ?disabled=${!this.applies}
          aria-describedby=${notes} @change=${this.#commit}>
      `;
    }
    if (options || name === 'data') {
      const option = (value: string) =>
        html`<option value=${value} .selected=${value === text}>${optionName(value)}</option>`;
      return html`
        <select id=${name} ?disabled=${!this.applies} aria-invalid=${invalid} aria-describedby=${notes}
          @change=${this.#commit}>
          ${options?.map(String).map(option) ?? dataOptions(text, this.builtInOnly)}
        </select>
      `;
    }
    // Not type="number", which hides bad text from the page and so from the message that explains it.
    return html`
      <input id=${name} type="text" inputmode=${bounds?.whole ? 'numeric' : 'text'} autocomplete="off"
        autocapitalize="off" spellcheck="false" .value=${text} ?disabled=${!this.applies}
        aria-invalid=${invalid} aria-describedby=${notes} @change=${this.#commit}>
    `;
  }

  #slider() {
    return html`<pl-slider .name=${this.name} .value=${Number(this.text)} .disabled=${!this.applies}></pl-slider>`;
  }

  #commit(event: Event) {
    const control = event.target as HTMLInputElement;
    if (this.name === 'data' && control.value === OWN_TABLE) {
      control.value = this.text;
      openDrawer('table');
      return;
    }
    const text = control.type === 'checkbox' ? String(control.checked) : control.value;
    this.request('set-field', { name: this.name, text, dragging: false });
  }
}

customElements.define('pl-field', Field);

export interface FieldState {
  spec: Spec;
  followed: readonly FieldName[];
  refusals: Refusals;
  failure: Training['failure'];
}

export function field(
  name: FieldName,
  { spec, followed, refusals, failure }: FieldState,
  builtInOnly = false,
) {
  const refusal = refusals[name];
  return html`
    <pl-field
      .name=${name}
      .text=${refusal?.text ?? formatValue(spec[name])}
      .error=${refusal?.message ?? (failure?.field === name ? failure.message : undefined)}
      .followed=${followed.includes(name)}
      .applies=${applies(name, spec)}
      .builtInOnly=${builtInOnly}
    ></pl-field>
  `;
}
