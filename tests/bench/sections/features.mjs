import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { median, millisecondsOf, race } from '../race.js';
import { duration, times } from '../rows.js';
import { tableText } from './tables.mjs';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const shown = (page, text) =>
  page.waitForFunction((text) => document.body.textContent.includes(text), text, { polling: 5 });
const saved = async (page, name) =>
  (await Promise.all([page.waitForEvent('download'), press(page, name)]))[0].path();

async function opened(lab, drawer) {
  const page = await lab.visit(lab.hosts.plain);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.locator('main[data-status="done"]').waitFor();
  await press(page, drawer);
  await page.locator('.table-summary').waitFor();
  return page;
}

/** One pass through the page, as a user makes it. Each step builds on those before it. */
async function throughPage(lab, { data, runFile, fingerprint }) {
  const taken = {};
  const time = async (name, action) => {
    taken[name] = await millisecondsOf(action);
  };
  const page = await opened(lab, 'Your data');
  await time('read and train', async () => {
    await page.locator('#table-file').setInputFiles(data);
    await shown(page, fingerprint);
  });
  await press(page, 'Export');
  await time('train and export a model', () => saved(page, 'JSON'));
  await time('predict every row', async () => {
    await page.locator('.predictor input').first().setInputFiles(data);
    await shown(page, ' predictions');
  });
  await press(page, 'Share');
  await time('write a run file', () => saved(page, 'Save a run file'));
  await press(page, 'Close');
  await time('search for the smallest', async () => {
    await press(page, 'How small can it be?');
    await shown(page, 'on held-out data, nested');
  });
  await page.close();

  const other = await opened(lab, 'Your data');
  await time('replay a run file', async () => {
    await other.locator('#table-file').setInputFiles(runFile);
    await shown(other, 'Reproduced exactly');
  });
  await other.close();
  return taken;
}

async function* onTable(lab, library, folder, rows, { rounds, seed }) {
  const [data, model, runFile] = ['table.csv', 'model.json', 'run.json'].map((name) => join(folder, name));
  writeFileSync(data, tableText(rows, seed));
  const { link, fingerprint } = await library.train({ data });
  writeFileSync(runFile, await library.runFile(link, { data }));
  const features = {
    'read and train': [() => library.train({ data }), 'train', data],
    'search for the smallest': [() => library.prune({ data }), 'prune', data],
    // The command scores the run by folds first, which the other two have done already.
    'train and export a model': [
      async () => library.saveModel(await library.trainModel({ data }), model),
      ...['train', data, '--export', model],
    ],
    'predict every row': [
      async () => library.predict(await library.loadModel(model), data),
      'predict',
      model,
      data,
    ],
    'write a run file': [() => library.runFile(link, { data }), 'share', link, '--data', data],
    'replay a run file': [() => library.replay(readFileSync(runFile, 'utf8')), 'replay', runFile],
  };
  const passes = [];
  while (passes.length < rounds) passes.push(await throughPage(lab, { data, runFile, fingerprint }));
  for (const [name, [inLibrary, ...args]] of Object.entries(features)) {
    const command = () =>
      promisify(execFile)(process.execPath, [join(lab.dist, 'node/cli.js'), ...args], { maxBuffer: 2 ** 28 });
    const all = [median(passes.map((pass) => pass[name])), ...(await race([inLibrary, command], rounds))];
    const cells = all.map((taken) => `${duration(taken)} (${times(taken / Math.min(...all))})`.padEnd(19));
    yield { label: `${rows} rows: ${name}`, text: cells.join('') };
  }
}

export async function* features(lab, effort) {
  const library = await import(pathToFileURL(join(lab.dist, 'node/library.js')));
  const folder = mkdtempSync(join(tmpdir(), 'prunelab-bench-'));
  try {
    for (const rows of effort.quick ? [100] : [300, 30_000])
      yield* onTable(lab, library, folder, rows, effort);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
