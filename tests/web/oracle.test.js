import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { Host } from '../../web/engine/host.ts';
import { resolveSpec } from '../../web/spec/resolve.ts';
import { DIST } from './built.js';

const { spec, data, networks } = JSON.parse(readFileSync(new URL('oracle.json', import.meta.url), 'utf8'));

/** What float32 rounding and a sigmoid within 1e-6 can add up to in 100 steps. */
const TOLERANCE = 2e-5;

async function openHost(build, threads) {
  const path = resolve(DIST, 'node', `${build}-node`);
  const host = new Host((await import(pathToFileURL(`${path}.mjs`).href)).default);
  const { instructionSets } = await host.open(
    await WebAssembly.compile(readFileSync(`${path}.wasm`)),
    threads,
  );
  const { labels, values, classes, testRows } = data;
  const inputs = values.length / labels.length;
  host.reserve({ rows: labels.length, inputs, classes, testRows, bytes: false, hasMissing: false }, labels);
  host.write(0, values);
  return { host, instructionSets };
}

/** The weights in the first and the last frame. */
function train(host, choices) {
  // The second repeat records no weights. It is there to keep a second thread at work.
  const schedule = host.start(
    { ...resolveSpec(), ...spec, ...choices, repeats: 2 },
    { worker: 0, workers: 1, memoryBytes: 1e8 },
  );
  const snapshots = [];
  for (let finished = false; !finished; ) {
    const slice = host.advance(50);
    for (const report of slice.reports) snapshots.push(...report.snapshots);
    finished = slice.finished;
  }
  const { snapshotNorms, snapshotWeights } = schedule;
  return {
    first: snapshots.slice(snapshotNorms, snapshotNorms + snapshotWeights),
    last: snapshots.slice(-snapshotWeights),
  };
}

describe.each([
  ['plain', 1],
  ['threads', 2],
])('the %s build', (build, threads) => {
  let opened;
  beforeAll(async () => {
    opened = await openHost(build, threads);
  });

  test("has Eigen's vector code on", () => {
    expect(opened.instructionSets).toContain('SSE');
  });

  for (const { hidden, first, runs } of networks) {
    for (const { weights, ...choices } of runs) {
      const { activation, cost, penalty, update } = choices;
      test(`agrees with the oracle on ${hidden} ${activation}, ${cost}, ${penalty}, ${update}`, () => {
        const trained = train(opened.host, { ...choices, hidden });
        expect(trained.first).toEqual(first.map(Math.fround));
        expect(trained.last).toHaveLength(weights.length);
        const errors = weights.map((weight, index) => Math.abs(trained.last[index] - weight));
        expect(Math.max(...errors)).toBeLessThan(TOLERANCE);
        expect(trained.last.map((weight) => weight === 0)).toEqual(weights.map((weight) => weight === 0));
      });
    }
  }
});
