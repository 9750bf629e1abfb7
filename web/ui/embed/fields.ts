import { html } from 'lit';
import { entryOf } from '../../data/catalog.ts';
import { shortName } from '../../data/own/naming.ts';
import { TOY_FIELDS } from '../../spec/fields/toys.ts';
import { applies, FIELD_NAMES, FIELDS, type FieldName, type Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import { HAS_CONTROL, MAIN } from '../components/controls.ts';
import { field } from '../components/field.ts';
import { TRACKS } from '../components/slider.ts';
import { optionName } from '../format.ts';
import type { EmbedStore } from './embed-store.ts';
import { accessTo } from './options.ts';

/** These two are changed by buttons, and have no box. */
export const BY_BUTTON: FieldName[] = ['events', 'task'];

/** The fields that the whole page has a control for, in its order. */
export const OFFERED = [...HAS_CONTROL, ...(Object.keys(TOY_FIELDS) as FieldName[])].filter(
  (name) => !BY_BUTTON.includes(name),
);

/** With more fields than this, the rare ones are folded away. */
const MOST_UNFOLDED = 16;

const PADLOCK = 'M3.5 6V4.5a3.5 3.5 0 0 1 7 0V6H12v7H2V6zM5 6h4V4.5a2 2 0 0 0-4 0z';

function valueText(name: FieldName, spec: Spec): string {
  if (name === 'data') return entryOf(spec.data)?.title ?? shortName(spec.data);
  const text = formatValue(spec[name]);
  return FIELDS[name].kind.options ? optionName(text) : text;
}

function lockedField(name: FieldName, spec: Spec) {
  const { label, help } = FIELDS[name];
  return html`
    <div class="field locked" title=${help}>
      <label for=${name}>${label}<svg viewBox="0 0 14 14" aria-hidden="true"><path d=${PADLOCK}></path></svg></label>
      <input id=${name} type="text" readonly .value=${valueText(name, spec)}>
    </div>
  `;
}

/** The controls and the locked fields, and which hidden ones followed the last change. */
export function fields({ spec, options, followed, refusals, training }: EmbedStore) {
  const state = { spec, followed, refusals, failure: training.failure };
  const isLocked = (name: FieldName) => accessTo(name, options) === 'locked';
  const everyOther = FIELD_NAMES.filter((name) => !OFFERED.includes(name) && !BY_BUTTON.includes(name));
  const listed = (name: FieldName) => accessTo(name, options) !== 'hidden';
  const isLong = FIELD_NAMES.filter(listed).length > MOST_UNFOLDED;
  const shown = [...OFFERED, ...(isLong ? [] : everyOther)].filter(listed);
  if (shown.length === 0) return null;

  const hasSlider = (name: FieldName) => name in TRACKS && !isLocked(name);
  const row = (names: FieldName[]) => html`
    <div class="fields" .style=${`--cells: ${names.length + names.filter(hasSlider).length}`}>
      ${names.map((name) => (isLocked(name) ? lockedField(name, spec) : field(name, state, !options.views.includes('table'))))}
    </div>
  `;
  const folded = isLong ? shown.filter((name) => !MAIN.includes(name)) : [];
  const unseen = followed.filter(
    (name) => MAIN.includes(name) && !shown.includes(name) && applies(name, spec),
  );
  const adjusted = unseen.map((name) => `${FIELDS[name].label} ${valueText(name, spec)}`).join(', ');
  return html`
    <div class="embed-controls" role="group" aria-label="Settings">
      ${row(shown.filter((name) => !folded.includes(name)))}
      ${folded.length > 0 ? html`<details><summary>More settings</summary>${row(folded.filter((name) => applies(name, spec)))}</details>` : null}
      <p class="followed-list" role="status">${adjusted && `Adjusted to suit: ${adjusted}.`}</p>
    </div>
  `;
}
