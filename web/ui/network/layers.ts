import type { Snapshot } from '../../engine/types.ts';
import type { Column } from './layout.ts';

/** A column of the diagram, with its part of a snapshot. */
export interface Layer extends Column {
  /** For each neuron, 0 if it is pruned, and otherwise up to 1 as its outgoing norm grows. */
  strengths: Float32Array;
  /** The weights to the next layer, a row for each neuron. Empty where they were not recorded. */
  outgoing: Float32Array;
}

/** The norm at which a neuron is drawn at half strength: a little under that of a new one. */
const HALF_NORM = 0.4;
const NOTHING = new Float32Array();

export function readLayers(columns: Column[], snapshot: Snapshot | undefined, threshold: number): Layer[] {
  let normsAt = 0;
  let weightsAt = 0;
  return columns.map((column, at) => {
    let strengths = new Float32Array(column.size).fill(1);
    if (column.role === 'hidden' && snapshot) {
      const norms = snapshot.norms.subarray(normsAt, normsAt + column.size);
      strengths = norms.map((norm) =>
        norm > threshold ? 1 - HALF_NORM / (norm + HALF_NORM) + Number.EPSILON : 0,
      );
      normsAt += column.size;
    }
    const fanOut = columns[at + 1]?.size ?? 0;
    const outgoing = snapshot?.weights.subarray(weightsAt, weightsAt + column.size * fanOut) ?? NOTHING;
    weightsAt += (column.size + 1) * fanOut;
    return { ...column, strengths, outgoing };
  });
}

export const countSurviving = ({ strengths }: Layer) =>
  strengths.reduce((sum, one) => sum + Math.sign(one), 0);
