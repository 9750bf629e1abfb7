import { count, counted } from '../../format.ts';
import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';
import { createDataset, type Dataset } from '../dataset.ts';
import { contentsOf, inflate, isGzip, startsWith } from './gzip.ts';
import { limitError } from './wording.ts';

const UNSIGNED_BYTE = 8;
const TYPES = [UNSIGNED_BYTE, 9, 11, 12, 13, 14];

/** Two zeros, the type of the values, and the number of dimensions. */
function hasMagic(bytes: Uint8Array): boolean {
  const [, , type = 0, dimensions = 0] = bytes;
  return startsWith(bytes, 0, 0) && TYPES.includes(type) && dimensions >= 1 && dimensions <= 4;
}

/** Whether this is an IDX file, plain or gzipped. Only its start is unpacked. */
export async function isIdx(bytes: Uint8Array): Promise<boolean> {
  if (!isGzip(bytes)) return hasMagic(bytes);
  try {
    for await (const piece of inflate(bytes)) return hasMagic(piece);
  } catch {
    // Whichever reader gets the file reports the damage.
  }
  return false;
}

export async function readArray(file: Uint8Array, name: string) {
  const bytes = await contentsOf(file, name);
  const dimensions = bytes[3] ?? 0;
  const start = 4 + 4 * dimensions;
  if (!hasMagic(bytes) || bytes.length < start) {
    throw new InputError(`${name} is not an IDX file. Give a pair of files such as MNIST's.`);
  }
  if (bytes[2] !== UNSIGNED_BYTE) {
    throw new InputError(`${name} does not hold unsigned bytes. Save it with IDX type 8, or as a table.`);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, start);
  const shape = Array.from({ length: dimensions }, (_, at) => view.getUint32(4 + 4 * at));
  const [stated, found] = [shape.reduce((a, b) => a * b), bytes.length - start];
  if (stated !== found) {
    throw new InputError(
      `${name} has ${counted(found, 'value')} where its header says ${count(stated)}. Get a new copy.`,
    );
  }
  if (found === 0) throw new InputError(`${name} holds no values. Get a new copy.`);
  return { shape, values: bytes.subarray(start) };
}

/** Reads a pair of IDX files, each plain or gzipped, in either order. */
export async function readIdx(imageFile: Uint8Array, labelFile: Uint8Array): Promise<Dataset> {
  const first = await readArray(imageFile, 'The image file');
  const second = await readArray(labelFile, 'The label file');
  const [images, labels] = first.shape.length === 1 ? [second, first] : [first, second];
  if (images.shape.length === 1 || labels.shape.length > 1) {
    const kind = images.shape.length === 1 ? 'labels' : 'images';
    throw new InputError(`Both files hold ${kind}. Give one of images and one of labels.`);
  }
  const [rows = 0, height = 0, width = 0] = images.shape;
  if (rows !== labels.values.length) {
    const counts = `${counted(rows, 'image')} and ${counted(labels.values.length, 'label')}`;
    throw new InputError(`The files hold ${counts}. Give the label file that belongs to these images.`);
  }
  const inputs = images.values.length / rows;
  if (rows > LIMITS.rows) throw limitError('The image file', LIMITS.rows, 'images', 'Use a sample.');
  if (inputs > LIMITS.inputs) throw limitError('Each image', LIMITS.inputs, 'values', 'Make them smaller.');
  const classes = [...new Set(labels.values)].sort((a, b) => a - b);
  if (classes.length < 2) throw new InputError(`Every label is ${classes[0]}. Give at least two classes.`);

  const isPicture = images.shape.length === 3;
  const nameOf = (at: number) =>
    isPicture ? `pixel_${Math.floor(at / width)}_${at % width}` : `input_${at}`;
  return createDataset({
    inputNames: Array.from({ length: inputs }, (_, at) => nameOf(at)),
    classNames: classes.map(String),
    // A copy, so that the data set can be transferred without taking the caller's bytes with it.
    values: new Uint8Array(images.values),
    labels: Int32Array.from(labels.values, (label) => classes.indexOf(label)),
    testRows: 0,
    ...(isPicture && { image: { width, height } }),
  });
}
