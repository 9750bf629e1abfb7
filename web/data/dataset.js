import { hash } from '../spec/hash.ts';

/** The encoding of a file that has each input as a number, and then the target. */
function plainEncoding({ inputNames, classNames }) {
  const plain = { type: 'number', offset: 0, unit: 1 };
  const width = inputNames.length + 1;
  return {
    columns: inputNames.map((name, at) => ({ name, number: at + 1, ...plain })),
    target:
      classNames.length > 0
        ? { name: 'class', number: width, type: 'category', categories: classNames }
        : { name: 'target', number: width, ...plain },
    width,
    header: false,
    decimal: 'point',
  };
}
export function createDataset(parts) {
  const { missing = 0, notes = [], encoding = plainEncoding(parts) } = parts;
  const shape = [parts.inputNames.length, parts.classNames.length, parts.testRows].join();
  return { ...parts, missing, notes, encoding, hash: hash(shape, parts.values, parts.labels) };
}
export function summarize({ labels, encoding, inputNames, classNames, missing }) {
  return {
    rows: labels.length,
    columns: encoding.columns.length,
    inputs: inputNames.length,
    classes: classNames.length,
    missing,
  };
}
