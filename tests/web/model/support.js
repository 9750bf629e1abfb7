import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll } from 'vitest';

export const IRIS = 'public/data/iris.csv';

export const parseCsv = (text) => Papa.parse(text, { delimiter: ',', skipEmptyLines: true }).data;

/** Gives the path of a file in a folder that goes when the tests end, and writes it if given contents. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'prunelab-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, contents) => {
    if (contents !== undefined) writeFileSync(join(folder, name), contents);
    return join(folder, name);
  };
}

/** Park and Miller's generator: the same numbers from 0 to 1 on every run. */
export function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

/** A CSV of uniform inputs under these names, and a target `y` that is a function of them. */
export function madeTable(rows, names, target) {
  const random = randomFrom(7);
  const lines = Array.from({ length: rows }, () => {
    const x = names.map(() => Number(random().toFixed(4)));
    return [...x, target(x, random)];
  });
  return Papa.unparse([[...names, 'y'], ...lines]);
}
