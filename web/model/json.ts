import { hash } from '../spec/hash.ts';
import { decimal, decimals } from './decimals.ts';
import { type FinalModel, rowsOf } from './final.ts';

export const MODEL_FORMAT = 'prunelab-model';
export const MODEL_VERSION = 1;

/** All that a prediction depends on. */
function bodyOf({ network: { scaler, layers, activation, output }, encoding }: FinalModel) {
  return {
    encoding,
    scaler: {
      offset: decimals(scaler.offset),
      scale: decimals(scaler.scale),
      fill: decimals(scaler.fill),
      targetMean: decimal(scaler.targetMean),
      targetSpread: decimal(scaler.targetSpread),
    },
    activation,
    output,
    layers: layers.map((layer) => {
      const rows = rowsOf(layer).map(decimals);
      return { weights: rows.slice(0, -1), biases: rows.at(-1) };
    }),
  };
}

/** The keys that the checksum covers, in a fixed order, so that a file survives being reformatted. */
const SUMMED_KEYS = `encoding columns target width header decimal name number type categories offset unit
  scaler scale fill targetMean targetSpread activation output layers weights biases`.split(/\s+/);

export const checksumOf = (model: FinalModel) => hash(JSON.stringify(bodyOf(model), SUMMED_KEYS));

export function writeJson(model: FinalModel): string {
  const { spec, droppedColumns } = model;
  const head = { format: MODEL_FORMAT, version: MODEL_VERSION, checksum: checksumOf(model) };
  const entries = Object.entries({ ...head, spec: spec ?? null, droppedColumns, ...bodyOf(model) });
  return `{\n${entries.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`).join(',\n')}\n}\n`;
}
