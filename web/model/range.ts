import { widthOf } from '../data/table/inputs.ts';
import { listed, shown } from '../data/table/wording.ts';
import type { FinalModel } from './final.ts';

/** In scaled units. No training row is this far out under min-max, and at most 1 in 100 under standard scaling. */
const FAR = 10;

/** Names the columns in which most new rows lie far from the training rows, as they do in other units. */
export function rangeNotes({ network, encoding }: FinalModel, values: Float32Array | Uint8Array): string[] {
  const { offset, scale } = network.scaler;
  const isUnscaled = scale.every((factor, input) => factor === 1 && offset[input] === 0);
  if (isUnscaled || values instanceof Uint8Array) return [];
  const isMostlyFar = (input: number) => {
    let lead = 0;
    for (let at = input; at < values.length; at += scale.length) {
      const scaled = ((values[at] as number) - (offset[input] as number)) * (scale[input] as number);
      if (!Number.isNaN(scaled)) lead += Math.abs(scaled) > FAR ? 1 : -1;
    }
    return lead > 0;
  };
  const names: string[] = [];
  let input = 0;
  for (const column of encoding.columns) {
    if (column.type === 'number' && isMostlyFar(input)) names.push(shown(column.name));
    input += widthOf(column);
  }
  if (names.length === 0) return [];
  return [
    `Most values of ${listed(names)} are far outside those of training, so the predictions may mean little. Check the units and any percent signs.`,
  ];
}
