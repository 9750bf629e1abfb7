import { DATA_FIELDS } from '../spec/fields/data.ts';
import { differing, type FieldName, type Spec } from '../spec/fields.ts';
import { formatValue } from '../spec/kinds.ts';
import { type Envelope, PIN_LETTERS } from '../spec/link.ts';

export interface Change {
  /** A field, `pins`, or a pin's field such as `B.lambda`. */
  field: string;
  from: string;
  to: string;
}

/** A copy of a file under another name is no change. */
const FILE_NAMES: FieldName[] = ['data', 'labels'];

function changedFields(assigned: Spec, spec: Spec): Change[] {
  const sameData = assigned.dataHash !== '' && assigned.dataHash === spec.dataHash;
  return differing(assigned, spec)
    .filter((field) => !(sameData && FILE_NAMES.includes(field)))
    .map((field) => ({ field, from: formatValue(assigned[field]), to: formatValue(spec[field]) }));
}

export const pinLetters = ({ pins = [] }: Envelope) => pins.map(({ slot }) => PIN_LETTERS[slot]).join('');

/** A pin is held against the assignment's pin of the same letter, or else against its run. */
export function changesFrom(assigned: Envelope, run: Envelope): Change[] {
  const pins = { field: 'pins', from: pinLetters(assigned), to: pinLetters(run) };
  const inPins = (run.pins ?? []).flatMap(({ slot, spec }) =>
    changedFields((assigned.pins?.find((pin) => pin.slot === slot) ?? assigned).spec, spec)
      .filter(({ field }) => !(field in DATA_FIELDS))
      .map((change) => ({ ...change, field: `${PIN_LETTERS[slot]}.${change.field}` })),
  );
  return [...changedFields(assigned.spec, run.spec), ...(pins.from === pins.to ? [] : [pins]), ...inPins];
}

/** With the same roles, only other cells can give another hash. */
export function hasOtherCells(assigned: Spec, spec: Spec): boolean {
  const changed = differing(assigned, spec).filter(
    (field) => field in DATA_FIELDS && !FILE_NAMES.includes(field),
  );
  return assigned.dataHash !== '' && String(changed) === 'dataHash';
}
