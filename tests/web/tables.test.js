import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { encodeLink } from '../../web/spec/link.ts';
import { library, prunelab } from './built.js';
import { fixture, idx, refusal, times, write } from './data/support.js';

const { inspect, replay, resolveSpec, train } = library;
const input = (name) => fileURLToPath(new URL(`fixtures/inputs/${name}`, import.meta.url));
const CLEAN = input('clean.csv');

const folder = mkdtempSync(join(tmpdir(), 'private-folder-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Serves clean.csv on loopback, and keeps the paths that were asked for. */
async function serve() {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    if (url === '/huge.csv') response.writeHead(200, { 'Content-Length': 3e8 }).write('a,b\n');
    else response.writeHead(url === '/trees.csv' ? 200 : 404).end(fixture('clean.csv'));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close().closeAllConnections());
  return { asked, origin: `http://127.0.0.1:${server.address().port}` };
}

const messages = ({ notes }) => notes.map(({ message }) => message).join('\n');
const clean = await train({ data: CLEAN });

describe('the command on tables as people save them', () => {
  const expected = Object.entries(JSON.parse(fixture('expected.json')));

  test.each(expected.filter(([, { error }]) => !error))(
    '%s trains',
    (name, { target, sameAs, ...figures }) => {
      const { json } = prunelab('train', input(name), ...(target ? ['--target', target] : []), '--json');
      expect(json.data).toEqual(figures);
      expect(json.testAccuracy).toBeGreaterThan(0.8);
      if (sameAs) expect(json.fingerprint).toBe(clean.fingerprint);
    },
  );

  test.each(expected.filter(([, { error }]) => error))('%s gets one line', (name, { error }) => {
    const { status, stdout, stderr } = prunelab('train', input(name), '--json');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^prunelab: .*\n$/);
    expect(stderr.toLowerCase().replaceAll('"', '')).toMatch(new RegExp(error.replaceAll(' ', ' (\\w+ )?')));
  });
});

test('inspect gives each column’s role, type and missing count', () => {
  const { json } = prunelab('inspect', input('missing-marks.csv'), '--json');
  expect(json.data).toEqual({ rows: 30, columns: 2, inputs: 2, classes: 3, missing: 3 });
  expect(json.columns.map(({ role, type }) => `${role} ${type}`)).toEqual([
    'input number',
    'input number',
    'target category',
  ]);
  const { stdout } = prunelab('inspect', CLEAN, '--ignore', 'height');
  expect(stdout).toMatch(/30 rows, 1 input, 3 classes/);
  expect(stdout).toMatch(/1 +height +left out .* number +0 +\d+ +2\.47 \| 5\.79/);
});

test('the library takes a path, a URL or bytes', async () => {
  const { origin } = await serve();
  const bytes = readFileSync(CLEAN);
  const sources = [bytes, new File([bytes], 'a.csv'), pathToFileURL(CLEAN), `${origin}/trees.csv`];
  const results = await Promise.all(sources.map((data) => train({ data })));
  expect(results.map(({ fingerprint }) => fingerprint)).toEqual(sources.map(() => clean.fingerprint));
  expect(results.map(({ spec }) => spec.data)).toEqual(['data', 'a.csv', 'clean.csv', sources[3]]);
  expect((await inspect({ data: bytes })).rows).toBe(30);
  expect(await refusal(train({ data: `${origin}/gone.csv` }))).toMatch(/status 404/);
  expect(await refusal(train({ data: `${origin}/huge.csv` }))).toMatch(/more than 250 MB/);
});

test('a file that is missing, a folder or too large is refused unread', async () => {
  const huge = save('huge.csv', '');
  truncateSync(huge, 3e8);
  expect(await refusal(train({ data: huge }))).toMatch(/more than 250 MB/);
  expect(await refusal(train({ data: folder }))).toMatch(/is a folder/);
  expect(await refusal(train({ data: join(folder, 'no.csv') }))).toMatch(/There is no file/);
});

test('a file is read afresh after an edit, and is never taken for a built-in set', async () => {
  const data = save('iris', fixture('clean.csv'));
  expect((await train({ data })).spec.data).toBe('./iris');
  save('iris', fixture('missing-label.csv'));
  expect((await train({ data })).data.rows).toBe(29);
});

describe('a link to the user’s data', () => {
  test('holds the base name, the roles and the hash, and no folder, cell or column name', async () => {
    const result = await train({ data: save('trees.csv', fixture('names-column.csv')), target: 'tree' });
    expect(result.spec).toMatchObject({ data: 'trees.csv', target: '4', dataHash: result.dataHash });
    expect(JSON.stringify(result)).not.toContain('private-folder');
    expect(result.link).not.toMatch(/height|oak|2\.47/);
  });

  test('replays with --data, from any copy of the same data', () => {
    const copy = save('copy.csv.gz', gzipSync(fixture('clean.csv')));
    expect(prunelab('replay', clean.link, '--data', copy).status).toBe(0);
    const other = prunelab('replay', clean.link, '--data', input('missing-label.csv'));
    expect([other.status, other.stderr]).toEqual([2, expect.stringMatching(/different data/)]);
  });

  test('never opens a file or a URL that it names', async () => {
    const { asked, origin } = await serve();
    const linkTo = (fields) => encodeLink('http://localhost/', { spec: resolveSpec(fields) });
    const url = `${origin}/trees.csv`;
    expect(await refusal(replay(linkTo({ data: CLEAN })))).toMatch(/--data FILE/);
    expect(await refusal(replay(linkTo({ data: url })))).toMatch(/--data FILE/);
    expect(await refusal(replay(linkTo({ data: 'a', labels: url }), { data: CLEAN }))).toMatch(
      /--labels FILE/,
    );
    expect(await refusal(replay(linkTo({ data: 'iris', labels: url })))).toMatch(/does not apply/);
    expect(asked).toEqual([]);
  });
});

test('an IDX pair trains and replays', () => {
  const pixels = times(160, (at) => (at % 4 === Math.floor(at / 4) % 2 ? 250 : at % 7));
  const images = save('images.gz', gzipSync(idx([40, 2, 2], pixels)));
  const labels = save(
    'labels',
    idx(
      [40],
      times(40, (at) => at % 2),
    ),
  );
  const { json } = prunelab('train', images, '--labels', labels, '--json');
  expect(json).toMatchObject({
    data: { rows: 40, inputs: 4, classes: 2 },
    testAccuracy: 1,
    spec: { labels: 'labels' },
  });
  expect(prunelab('replay', json.link, '--data', images, '--labels', labels).status).toBe(0);
  expect(prunelab('train', images).stderr).toMatch(/--labels FILE/);
});

test('roles work on a built-in table, and a continuous target gives RMSE and R²', async () => {
  const result = await train({ data: 'iris', target: 4, ignore: [1] });
  expect(result.data).toMatchObject({ columns: 3, inputs: 5, classes: 0 });
  // Petal width has a standard deviation of 0.76 cm.
  expect(result.r2).toBeGreaterThan(0.9);
  expect(result.rmse).toBeCloseTo(0.76 * Math.sqrt(1 - result.r2), 1);
  expect((await replay(result.link)).verdict.kind).toBe('match');
  expect(clean).not.toHaveProperty('rmse');
  expect(await refusal(train({ data: 'mnist', target: 1 }))).toMatch(/does not apply/);
});

test('the notes tell of columns left out, a rare class and unbalanced classes', async () => {
  const rows = times(40, (at) => [at + 1, (at < 2 ? 9 : 1) + (at % 7) / 8, at < 2 ? 'rare' : 'usual']);
  const result = await train({ data: Buffer.from(write([['id', 'size', 'kind'], ...rows])) });
  expect(messages(result)).toMatch(/left out: id/);
  expect(messages(result)).toMatch(/fewer rows than the 5 folds.*rare \(2 rows\)/);
  expect(messages(result)).toMatch(/always answering usual scores 95\.0%\. Balanced accuracy/);
  expect(messages(await train(result.spec))).toBe(messages(result));
  expect(clean.notes).toEqual([]);
});
