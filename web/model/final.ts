import type { ColumnEncoding, Dataset, Encoding } from '../data/dataset.ts';
import { widthOf } from '../data/table/inputs.ts';
import type { Engine } from '../engine/engine.ts';
import type { Layer, Model, Result, RunOptions } from '../engine/types.ts';
import { InputError } from '../spec/errors.ts';
import type { Spec } from '../spec/fields.ts';
import { pointSpec } from '../spec/task.ts';

/** A network to take away, with the way from a file's columns to its inputs. */
export interface FinalModel {
  network: Model;
  encoding: Encoding;
  /** The source columns that input pruning removed. The model no longer asks for them. */
  droppedColumns: string[];
  /** The run that made it, for the record. Nothing depends on it. */
  spec?: Spec | undefined;
}

export const classesOf = ({ encoding: { target } }: FinalModel) =>
  target.type === 'category' ? target.categories : [];

/** Whether a column is stored in other units than its file's, to fit a float. */
export const isRescaled = (column: ColumnEncoding) =>
  column.type === 'number' && (column.offset !== 0 || column.unit !== 1);

/** The widths from the inputs to the outputs, such as 4-2-3. */
export const shapeOfModel = ({ network }: FinalModel) =>
  [network.scaler.offset.length, ...network.layers.map((layer) => layer.outputs)].join('-');

export const weightsOfModel = ({ network }: FinalModel) =>
  network.layers.reduce((sum, { weights }) => sum + weights.filter((weight) => weight !== 0).length, 0);

/** One row of weights for each input, and then the biases. */
export function rowsOf({ outputs, weights }: Layer): Float32Array[] {
  return Array.from({ length: weights.length / outputs }, (_, row) =>
    weights.subarray(row * outputs, (row + 1) * outputs),
  );
}

/** Takes out the columns that no weight leads from. A category column stays while any of its inputs does. */
function withoutUnusedColumns(model: FinalModel): FinalModel {
  const { network, encoding } = model;
  const [first, ...later] = network.layers as [Layer, ...Layer[]];
  const rows = rowsOf(first);
  const sources = encoding.columns.flatMap((column) => Array.from({ length: widthOf(column) }, () => column));
  const used = new Set(sources.filter((_, input) => rows[input]?.some((weight) => weight !== 0)));
  const stays = (input: number) => input === sources.length || used.has(sources[input] as never);
  const kept = (values: Float32Array) => values.filter((_, input) => stays(input));
  const { scaler } = network;
  const weights = first.weights.filter((_, at) => stays(Math.floor(at / first.outputs)));
  return {
    ...model,
    network: {
      ...network,
      scaler: { ...scaler, offset: kept(scaler.offset), scale: kept(scaler.scale), fill: kept(scaler.fill) },
      layers: [{ ...first, weights }, ...later],
    },
    encoding: { ...encoding, columns: [...used] },
    droppedColumns: encoding.columns.filter((column) => !used.has(column)).map(({ name }) => name),
  };
}

/** The run behind the model to take away: for a search, the size that it picked. */
export const finalSpec = ({ spec, search }: Result) => (search ? pointSpec(spec, search.smallest) : spec);

export const prunesInputs = (spec: Spec) => spec.inputPenalty > 0 && spec.penalty !== 'none';

/** Whether its answer is the same for every row. */
const ignoresInputs = ({ network }: FinalModel) =>
  network.scaler.offset.length === 0 || network.layers.some(({ outputs }) => outputs === 0);

/** Trains an ordinary run once on all rows. The network may have been pruned away: see `checkUseful`. */
export async function fitFinal(engine: Engine, spec: Spec, dataset: Dataset, options?: RunOptions) {
  const network = await engine.fit(spec, dataset, options);
  const model: FinalModel = { network, encoding: dataset.encoding, droppedColumns: [], spec };
  return prunesInputs(spec) ? withoutUnusedColumns(model) : model;
}

export function checkUseful(model: FinalModel): FinalModel {
  if (!ignoresInputs(model)) return model;
  const remedy = model.spec?.keepNeurons ? 'Keep more neurons' : 'Try a lower λ';
  throw new InputError(
    `There is no model to export: on all rows, a whole layer was pruned, so every row gets one answer. ${remedy}.`,
  );
}
