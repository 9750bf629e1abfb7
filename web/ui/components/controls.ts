import { html, noChange, type PropertyValues } from 'lit';
import { isToy } from '../../data/catalog.ts';
import { count } from '../../format.ts';
import { DATA_FIELDS } from '../../spec/fields/data.ts';
import { applies, type Choices, FIELD_NAMES, FIELDS, type FieldName, type Spec } from '../../spec/fields.ts';
import type { Refusals } from '../state/store.ts';
import type { Training } from '../state/training.ts';
import { field } from './field.ts';
import './toy-controls.ts';
import { given, View } from './view.ts';

const GROUPS: Record<string, FieldName[]> = {
  Network: ['data', 'hidden', 'activation'],
  Pruning: ['penalty', 'lambda'],
  Training: ['cost', 'optimizer', 'learningRate', 'epochs', 'folds', 'seed'],
};

const OVERFITTING: FieldName[] = ['labelNoise', 'trainShare', 'patience'];

/** No penalty, wrong labels, and the time to learn them by heart. */
const OVERFIT = {
  penalty: 'none',
  hidden: [30],
  epochs: 3000,
  labelNoise: 0.3,
  patience: 0,
} satisfies Choices;

export const MAIN = [...Object.values(GROUPS).flat(), ...OVERFITTING];
const RARE = FIELD_NAMES.filter((name) => !MAIN.includes(name) && name !== 'task' && !(name in DATA_FIELDS));
export const HAS_CONTROL = [...MAIN, ...RARE];

/** A control for every field of the spec. A field that is in no group is folded away. */
class Controls extends View {
  static override properties = {
    ...given('spec', 'followed', 'refusals', 'failure'),
    explained: { state: true },
  };
  declare spec: Spec;
  declare followed: readonly FieldName[];
  declare refusals: Refusals;
  declare failure: Training['failure'];
  declare explained: boolean | undefined;

  protected override render() {
    const followed = this.followed
      .filter((name) => HAS_CONTROL.includes(name) && applies(name, this.spec))
      .map((name) => FIELDS[name].label);
    const isOverfitting = OVERFITTING.some((name) => this.spec[name] !== FIELDS[name].off);
    return html`
      <button class="small explain" aria-pressed=${this.explained === true} @click=${this.#toggleHelp}>Explain</button>
      ${Object.entries(GROUPS).map(
        ([title, names]) => html`
          <fieldset>
            <legend>${title}</legend>
            ${names.map((name) => this.#field(name))}
          </fieldset>
        `,
      )}
      <p class="followed-list" role="status">${followed.length ? `Adjusted to suit: ${followed.join(', ')}.` : ''}</p>
      <details .open=${isOverfitting || noChange}>
        <summary>Overfit on purpose</summary>
        ${OVERFITTING.map((name) => this.#field(name))}
        <button @click=${() => this.request('set-fields', OVERFIT)}>Make it overfit</button>
        <p class="hint">
          That sets ${OVERFIT.hidden} neurons, ${count(OVERFIT.epochs)} epochs, no regularizer
          and ${OVERFIT.labelNoise * 100}% wrong labels.
        </p>
      </details>
      <details class="rare">
        <summary>More settings</summary>
        ${RARE.map((name) => (applies(name, this.spec) ? this.#field(name) : null))}
      </details>
    `;
  }

  protected override updated(changed: PropertyValues) {
    const faultIsFolded = RARE.some((name) => name === this.failure?.field);
    if (changed.has('failure') && faultIsFolded) this.querySelector('.rare')?.setAttribute('open', '');
  }

  #toggleHelp() {
    this.explained = !this.explained;
  }

  #field(name: FieldName) {
    return html`
      ${field(name, this)}
      ${name === 'data' && isToy(this.spec.data) ? html`<pl-toy-controls class="field" .spec=${this.spec}></pl-toy-controls>` : null}
    `;
  }
}

customElements.define('pl-controls', Controls);
