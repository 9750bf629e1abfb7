// One measurement on a table, printed as JSON: node table-job.mjs <dist> <load | papa | train> <file>

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { millisecondsOf } from '../race.js';

const [dist, job, data] = process.argv.slice(2);
const { loadTable, train } = await import(pathToFileURL(join(dist, 'node/library.js')));

/** The time of an action, and how far it raises the peak of the process's memory. */
async function costOf(action) {
  const before = process.memoryUsage.rss();
  const milliseconds = await millisecondsOf(action);
  return { milliseconds, bytes: 1024 * process.resourceUsage().maxRSS - before };
}

const JOBS = {
  load: () => costOf(() => loadTable({ data })),
  // It stops at rows of numbers and strings, with no roles, checks, encoding or hash.
  papa: () => costOf(async () => Papa.parse(await readFile(data, 'utf8'), { dynamicTyping: true })),
  // The defaults follow the size, so they are pinned. With no penalty, the network keeps its size.
  async train() {
    const same = { folds: 1, epochs: 20, batchSize: 100, scaling: 'standard', penalty: 'none' };
    const { seconds, memoryBytes } = await train({ data, ...same }, { threads: 1 });
    return { milliseconds: 1000 * seconds, bytes: memoryBytes };
  },
};

console.log(JSON.stringify(await JOBS[job]()));
