import Papa from 'papaparse';
import { createDataset, type Dataset } from './dataset.ts';

/** Reads one of the shipped tables: a header, numeric inputs, perhaps a column of names, and the class last. */
export function readBundledTable(text: string): Dataset {
  const [header = [], ...rows] = Papa.parse<string[]>(text, { delimiter: ',', skipEmptyLines: true }).data;
  const inputs = [...header.keys()].slice(0, -1).filter((at) => !Number.isNaN(Number(rows[0]?.[at])));
  const classes = rows.map((row) => String(row.at(-1)));
  const classNames = [...new Set(classes)].sort();
  return createDataset({
    inputNames: inputs.map((at) => String(header[at])),
    classNames,
    values: new Float32Array(rows.flatMap((row) => inputs.map((at) => Number(row[at])))),
    labels: Int32Array.from(classes, (name) => classNames.indexOf(name)),
    testRows: 0,
  });
}
