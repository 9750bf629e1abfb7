import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { useFolder } from '../web/model/support.js';
import { useFirefox } from './firefox.js';
import { command, eventually } from './harness.js';
import { CORS, hostSite, OUR_HEADERS, STRICT_POLICY, serveCourse } from './servers.js';

const file = useFolder();
const firefox = useFirefox(file(''));

const HEADERS = { threads: { ...OUR_HEADERS, ...STRICT_POLICY }, workers: { ...CORS, ...STRICT_POLICY } };
const TABLE = resolve('tests/web/fixtures/inputs/category-input.csv');

const fragmentOf = ({ link }) => new URL(link).hash;

async function expectReproduced({ fingerprint }, mode) {
  await firefox.find('main[data-status="done"]');
  expect(await firefox.textOf('.verdict')).toBe(`Reproduced exactly: fingerprint ${fingerprint}.`);
  expect(await firefox.textOf('.activity')).toContain(`on 2 ${mode}`);
}

test.each([
  ['a UCI set', 'train ionosphere --epochs 50', ['threads', 'workers']],
  ['a 2-D set', 'train spiral --epochs 50 --activation tanh', ['workers']],
  ['mini-batches', 'train digits --epochs 3 --batch-size 32 --optimizer adam', ['threads']],
  ['a size search', 'prune iris --hidden 6 --folds 3', ['workers']],
])("%s gives the command's bits", async (_, line, modes) => {
  const expected = await command(...line.split(' '));
  for (const mode of modes) {
    await firefox.open((await hostSite(HEADERS[mode])) + fragmentOf(expected));
    await expectReproduced(expected, mode);
  }
});

test('a sandboxed frame gives them too, with our headers and with none', async ({ onTestFinished }) => {
  const expected = await command('train', 'seeds', '--epochs', '50');
  const course = await serveCourse();
  onTestFinished(course.close);
  for (const headers of [OUR_HEADERS, {}]) {
    const src = (await hostSite(headers)) + fragmentOf(expected);
    await firefox.open(`${course.url}?${new URLSearchParams({ src, sandbox: 'allow-scripts' })}`);
    await eventually(() =>
      firefox.send('/execute/sync', { script: 'return window.heard', args: [] }),
    ).toContainEqual(expect.objectContaining({ type: 'prunelab:done' }));
    await firefox.enterFrame();
    await expectReproduced(expected, 'workers');
  }
});

test("so does a user's table, and the single file that is made of it", async () => {
  const expected = await command('train', TABLE);
  await firefox.open((await hostSite(HEADERS.threads)) + fragmentOf(expected));
  await firefox.type('#table-file', TABLE);
  await expectReproduced(expected, 'threads');

  await firefox.press('Share');
  await firefox.press('Download as one HTML file');
  const saved = file('category-input-prunelab.html');
  await eventually(() => readFile(saved, 'utf8')).toMatch(/<\/html>\s*$/);
  await firefox.open(pathToFileURL(saved).href);
  await expectReproduced(expected, 'workers');
});
