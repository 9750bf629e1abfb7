import { html, type PropertyValues } from 'lit';
import { DATA_FIELDS } from '../../spec/fields/data.ts';
import { FIELD_NAMES, FIELDS, type FieldName, type Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import type { Refusals } from '../state/store.ts';
import type { Training } from '../state/training.ts';
import './field.ts';
import { given, View } from './view.ts';

const GROUPS: Record<string, FieldName[]> = {
  Network: ['data', 'hidden', 'activation'],
  Pruning: ['penalty', 'lambda'],
  Training: ['cost', 'optimizer', 'learningRate', 'epochs', 'folds', 'seed'],
};

const MAIN = Object.values(GROUPS).flat();
const RARE = FIELD_NAMES.filter((name) => !MAIN.includes(name) && name !== 'task' && !(name in DATA_FIELDS));

/** A control for every field of the spec. A field that is in no group is folded away. */
class Controls extends View {
  static override properties = given('spec', 'followed', 'refusals', 'failure');
  declare spec: Spec;
  declare followed: readonly FieldName[];
  declare refusals: Refusals;
  declare failure: Training['failure'];

  protected override render() {
    const followed = this.followed.filter((name) => this.#applies(name)).map((name) => FIELDS[name].label);
    return html`
      ${Object.entries(GROUPS).map(
        ([title, names]) => html`
          <fieldset>
            <legend>${title}</legend>
            ${names.map((name) => this.#field(name))}
          </fieldset>
        `,
      )}
      <details>
        <summary>More settings</summary>
        ${RARE.map((name) => (this.#applies(name) ? this.#field(name) : null))}
      </details>
      <p class="followed-list" role="status">${followed.length ? `Adjusted to suit: ${followed.join(', ')}.` : ''}</p>
    `;
  }

  protected override updated(changed: PropertyValues) {
    const faultIsFolded = RARE.some((name) => name === this.failure?.field);
    if (changed.has('failure') && faultIsFolded) this.querySelector('details')?.setAttribute('open', '');
  }

  #applies(name: FieldName): boolean {
    return FIELDS[name].appliesTo?.(this.spec) ?? true;
  }

  #field(name: FieldName) {
    const refusal = this.refusals[name];
    return html`
      <pl-field
        .name=${name}
        .text=${refusal?.text ?? formatValue(this.spec[name])}
        .error=${refusal?.message ?? (this.failure?.field === name ? this.failure.message : undefined)}
        .followed=${this.followed.includes(name)}
        .applies=${this.#applies(name)}
      ></pl-field>
    `;
  }
}

customElements.define('pl-controls', Controls);
