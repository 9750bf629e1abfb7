import type { Snapshot } from '../../engine/types.ts';
import type { Column } from './layout.ts';

/** A column of the diagram, with its part of a snapshot. An array is empty where it was not recorded. */
export interface Layer extends Column {
  /** For each neuron, 0 if it is pruned, and otherwise up to 1 as its outgoing norm grows. */
  strengths: Float32Array;
  norms: Float32Array;
  /** The weights to the next layer, a row for each neuron, and then the row of that layer's biases. */
  outgoing: Float32Array;
}

/** The norm at which a neuron is drawn at half strength: a little under that of a new one. */
const HALF_NORM = 0.4;
const NOTHING = new Float32Array();

export function readLayers(columns: Column[], snapshot: Snapshot | undefined, threshold: number): Layer[] {
  let normsAt = 0;
  let weightsAt = 0;
  return columns.map((column, at) => {
    const fanOut = columns[at + 1]?.size ?? 0;
    const weightsEnd = weightsAt + (column.size + 1) * fanOut;
    const outgoing = snapshot?.weights.subarray(weightsAt, weightsEnd) ?? NOTHING;
    weightsAt = weightsEnd;
    const normsEnd = normsAt + (column.role === 'hidden' ? column.size : 0);
    const norms = snapshot?.norms.subarray(normsAt, normsEnd) ?? NOTHING;
    normsAt = normsEnd;

    const strengths = new Float32Array(column.size).map((_, neuron) => {
      const norm = norms[neuron];
      if (norm !== undefined) return norm > threshold ? norm / (norm + HALF_NORM) : 0;
      const row = outgoing.subarray(neuron * fanOut, (neuron + 1) * fanOut);
      return Number(row.length === 0 || row.some((weight) => Math.abs(weight) > threshold));
    });
    return { ...column, strengths, norms, outgoing };
  });
}

export const countSurviving = ({ strengths }: Layer) =>
  strengths.reduce((sum, one) => sum + Math.sign(one), 0);
