import type { Encoding } from '../data/dataset.ts';
import type { DataFile } from '../data/own/source.ts';
import { readArray } from '../data/table/idx.ts';
import { type CsvCell, encodeRows, isIdx, type RowOptions, readTable } from '../data/table/index.ts';
import type { Reading } from '../data/table/table.ts';
import type { Engine } from '../engine/engine.ts';
import { counted } from '../format.ts';
import { InputError } from '../spec/errors.ts';
import { decimal } from './decimals.ts';
import { classesOf, type FinalModel, isRescaled } from './final.ts';
import { rangeNotes } from './range.ts';

export interface Predictions {
  /** For each row, the name of its class, or the target's value in the units of the training file. */
  predictions: (string | number)[];
  /** Empty for a real-valued target. */
  classes: string[];
  /** Row after row, a score for each class. */
  scores: Float32Array;
  /** What the user should know about how the file was read. */
  notes: string[];
}

const ofRow = (values: Float32Array, row: number, width: number) =>
  values.subarray(row * width, (row + 1) * width);

async function encodeImages({ columns, width }: Encoding, file: Uint8Array): Promise<Uint8Array> {
  const { shape, values } = await readArray(file, 'The image file');
  const [images = 1] = shape;
  const pixels = values.length / images;
  const isPlain = columns.every((column) => column.type === 'number' && !isRescaled(column));
  if (pixels !== width - 1 || !isPlain) {
    throw new InputError(
      `This model was not trained on images of ${counted(pixels, 'pixel')}. Give rows like its own.`,
    );
  }
  const places = columns.map(({ number }) => number - 1);
  const kept = places.length;
  return new Uint8Array(images * kept).map(
    (_, at) => values[Math.floor(at / kept) * pixels + (places[at % kept] as number)] as number,
  );
}

async function encodeFile(encoding: Encoding, { bytes, name }: DataFile, options: RowOptions) {
  if (await isIdx(bytes)) return encodeImages(encoding, bytes);
  return encodeRows(encoding, await readTable(bytes, name), options);
}

/** Answers for every row of a table, or every image of an IDX file. */
export async function predictFile(
  engine: Pick<Engine, 'predict'>,
  model: FinalModel,
  file: DataFile,
  reading: Reading = {},
): Promise<Predictions> {
  const notes: string[] = [];
  const values = await encodeFile(model.encoding, file, { ...reading, onNote: (note) => notes.push(note) });
  notes.push(...rangeNotes(model, values));
  const { outputs } = await engine.predict(model.network, values);
  const classes = classesOf(model);
  const overflow = outputs.findIndex((output) => !Number.isFinite(output));
  if (overflow >= 0) {
    const row = Math.floor(overflow / Math.max(1, classes.length)) + 1;
    throw new InputError(`Data row ${row} is too far from the training rows: the model's numbers overflow.`);
  }
  const { target } = model.encoding;
  if (target.type === 'number') {
    const predictions = Array.from(outputs, (output) => decimal(output) * target.unit + target.offset);
    return { predictions, classes, scores: new Float32Array(), notes };
  }
  const predictions = Array.from({ length: outputs.length / classes.length }, (_, row) => {
    const scores = ofRow(outputs, row, classes.length);
    return classes[scores.indexOf(Math.max(...scores))] as string;
  });
  return { predictions, classes, scores: outputs, notes };
}

export const headingsFor = (classes: string[]) => ['prediction', ...classes.map((name) => `score_${name}`)];

/** The headings, and then a line for each of the first `most` rows. */
export function* predictionRows({ predictions, classes, scores }: Predictions, most = Infinity) {
  yield headingsFor(classes) as CsvCell[];
  for (const [row, prediction] of predictions.slice(0, most).entries()) {
    yield [prediction, ...Array.from(ofRow(scores, row, classes.length), decimal)];
  }
}
