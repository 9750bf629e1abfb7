// Measures Prunelab against its peers and its targets. A missed target is printed; only a fault fails the run.

import { availableParallelism, cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensurePackages } from '../../wasm/toolchain/packages.mjs';
import { fail, ROOT, run } from '../../wasm/toolchain/shell.mjs';
import { duration, formatRow } from './rows.js';
import { features } from './sections/features.mjs';
import { interfaces } from './sections/interfaces.mjs';
import { page } from './sections/page.mjs';
import { tables } from './sections/tables.mjs';

/** A section of the bench page, run on each of these hosts in turn. */
function inPage(name, ...hosts) {
  return async function* (lab, effort) {
    for (const host of hosts) yield* lab.inPage(lab.hosts[host], name, effort);
  };
}

// The peers run on the plain host, where no library can start threads of its own.
const SECTIONS = {
  peers: ['One step on one thread', inPage('peers', 'plain')],
  shapes: ['One step of random shapes: fastest peer / Prunelab', inPage('shapes', 'plain')],
  cores: ['Whole runs on more cores', inPage('cores', 'isolated', 'plain')],
  methods: ['One step of each method / the plain step', inPage('methods', 'plain')],
  pruning: ['The default ionosphere run / the run with no penalty', inPage('pruning', 'plain')],
  scaling: ['Ten times the work / the work', inPage('scaling', 'isolated')],
  tables: ['A table of 50 columns, loaded and trained on', tables],
  page: ['The built site', page],
  interfaces: ['The same runs through each front, on all cores', interfaces],
  features: ['Each feature on a table: page, library, command', features],
};

const USAGE = `npm run bench -- [${Object.keys(SECTIONS).join(' ')}]
  --quick       only checks that the benchmark works: its figures mean nothing
  --seed N      draws other random shapes
  --rounds N    the samples behind each median
  --skip-build  measures what was built last`;

function readArguments() {
  const options = {
    quick: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string' },
    'skip-build': { type: 'boolean', default: false },
  };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const { quick, seed, rounds = quick ? '1' : '3' } = values;
    const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
    if (unknown) throw new Error(`There is no section ${unknown}.`);
    if (!/^\d+$/.test(seed)) throw new Error('--seed must be a whole number.');
    if (!/^[1-9]\d*$/.test(rounds)) throw new Error('--rounds must be a whole number from 1.');
    return {
      names: positionals.length > 0 ? positionals : Object.keys(SECTIONS),
      skipBuild: values['skip-build'],
      effort: { quick, seed: Number(seed), rounds: Number(rounds), sampleMs: quick ? 15 : 300 },
    };
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`);
  }
}

const { names, skipBuild, effort } = readArguments();
const dist = resolve(process.env.PRUNELAB_DIST ?? join(ROOT, 'dist'));

ensurePackages();
ensurePackages(join(ROOT, 'tests/bench'));
if (!skipBuild) run(process.execPath, ['web/build.mjs', '--out', dist]);

// These import packages that a fresh clone has only now.
const { ensureChromium } = await import('../chromium.mjs');
const { openLab } = await import('./lab.mjs');
const lab = await openLab(dist, await ensureChromium());

try {
  console.log(`${cpus()[0]?.model.trim()}, cores available: ${availableParallelism()}`);
  console.log(`Chromium ${lab.browser.version()}, Node ${process.version}, medians of ${effort.rounds}`);
  if (effort.quick) console.log('A quick run: its figures mean nothing.');
  const start = performance.now();
  const verdicts = [];
  for (const name of names) {
    const [title, rows] = SECTIONS[name];
    console.log(`\n${name}. ${title}`);
    for await (const row of rows(lab, effort)) {
      console.log(formatRow(row));
      if (row.target) verdicts.push({ name, met: row.met });
    }
  }
  const missed = verdicts.filter(({ met }) => !met).map(({ name }) => name);
  const where = missed.length > 0 ? ` Missed in: ${[...new Set(missed)].join(', ')}.` : '';
  const taken = duration(performance.now() - start);
  console.log(`\nMet ${verdicts.length - missed.length} of ${verdicts.length} targets in ${taken}.${where}`);
} finally {
  await lab.close();
}
