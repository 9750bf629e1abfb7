import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../../web/spec/link.ts';
import { library, prunelab } from '../built.js';
import { fixture, workbook, write } from '../data/support.js';

const { linkWithTable, replay, resolveSpec, runFile, train } = library;

const folder = mkdtempSync(join(tmpdir(), 'prunelab-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const QUICK = { epochs: 50, refitEpochs: 0, rampEpochs: 10 };
const assignment = await train(QUICK);
const changed = await train({ ...QUICK, seed: 7, lambda: 0.05 });
const data = new File([fixture('clean.csv')], 'trees.csv');
const own = await train({ ...QUICK, data });

const edited = (link, change) => encodeLink(link, { ...decodeLink(link), ...change });
const rowsOf = ({ stdout }) => Papa.parse(stdout.trim(), { header: true }).data;
const verdictsOf = (...args) => rowsOf(prunelab('replay', ...args, '--csv')).map(({ verdict }) => verdict);

test('each hand-in gets a verdict, and a bad one stops no other', async () => {
  const { outcome } = decodeLink(changed.link);
  const handIns = {
    unreadable: assignment.link.slice(0, -9),
    mismatch: edited(assignment.link, { outcome }),
    'other-numerics': edited(assignment.link, { outcome: { ...outcome, numerics: 0 } }),
    'no-fingerprint': edited(assignment.link, { outcome: undefined }),
    'needs-data': own.link,
    'too-long': encodeLink(own.link, { spec: resolveSpec({ hidden: '900,900', epochs: 100_000 }) }),
    match: save('run.json', await runFile(own.link, { data })),
  };
  const printed = prunelab('replay', ...Object.values(handIns), join(folder, 'absent'), '--json');
  expect(printed.json.runs.map(({ verdict }) => verdict.kind)).toEqual([
    ...Object.keys(handIns),
    'unreadable',
  ]);
  expect([printed.json.reproduced, printed.status, printed.stderr]).toEqual([1, 1, '']);
});

test('the list for people has a line for each, and exits with 0 when all match', () => {
  const { stdout, status } = prunelab('replay', assignment.link, changed.link, '--against', assignment.link);
  expect(stdout).toMatch(
    /link 1 +Reproduced exactly.*\n +Changed: nothing\.\nlink 2 +Reproduced exactly.* 7\n/,
  );
  expect(stdout).toContain('Changed: lambda 0.016 → 0.05; seed 1 → 7.');
  expect([stdout.trim().split('\n').at(-1), status]).toEqual(['2 of 2 reproduced exactly.', 0]);
});

test('the CSV has the replay’s own figures, the duplicates and the changes', () => {
  const forged = edited(changed.link, { outcome: decodeLink(assignment.link).outcome });
  const rows = rowsOf(
    prunelab('replay', changed.link, assignment.link, forged, '--csv', '--against', assignment.link),
  );
  expect(rows.map(({ duplicates }) => duplicates)).toEqual(['link 3', '', 'link 1']);
  expect(rows[2]).toMatchObject({
    verdict: 'mismatch',
    seed: '7',
    changed: 'lambda 0.016 → 0.05; seed 1 → 7',
  });
  expect(Number(rows[2].testAccuracy)).toBeCloseTo(changed.testAccuracy, 10);
  expect(Number(rows[2].survivingNeurons)).toBeCloseTo(changed.survivingNeurons, 10);
});

test('every student of a class list gets a row, whatever the list’s format', () => {
  const students = [
    ['first', changed.link],
    ['second', changed.link],
    ['third', ''],
    ['fourth', assignment.link],
  ];
  const anchor = (link) =>
    link && `<a href="${link.replaceAll('&', '&amp;')}">${link.replaceAll('&', '&amp;')}</a>`;
  const lists = {
    'commas.csv': `\ufeffname,link\r\n${write(students, ',', '\r\n')}`,
    'after.csv': write(
      students.map(([name, link]) => [`"${link}"`, `"${name}\n"`]),
      ';',
    ),
    'book.xlsx': workbook([[['name', 'link'], ...students]]),
    'table.html': students
      .map(([name, link]) => `<tr><td>${name}</td><td>${anchor(link)}</td></tr>`)
      .join(''),
    'lines.txt': students.map(([name, link]) => `${name}: ${link || 'https://example.edu/lab/'}`).join('\n'),
  };
  const rows = rowsOf(prunelab('replay', ...Object.entries(lists).map((list) => save(...list)), '--csv'));
  const expected = students.map(([name, link]) => [name, link ? 'match' : 'unreadable']);
  expect(rows.map(({ label, verdict }) => [label.split(':')[0], verdict])).toEqual(
    Object.keys(lists).flatMap(() => expected),
  );
  expect(rows[0].duplicates).toContain('commas.csv:3 second');
});

test('links on one line each go with the words before them', () => {
  const list = JSON.stringify(['first', 'second'].map((name) => ({ name, url: changed.link })));
  expect(rowsOf(prunelab('replay', save('export.json', list), '--csv')).map(({ label }) => label)).toEqual([
    'first',
    'second',
  ]);
});

test('a folder is searched whole, a link survives mail, and a file that is no text says so', () => {
  const { link } = assignment;
  const wrapped = (width, end) => link.replace(new RegExp(`.{${width}}`, 'g'), `$&${end}`);
  const files = {
    'a/markdown.md': `See [${link}](${link}).`,
    'a/outlook.txt': `https://safe.example/?url=${encodeURIComponent(link)}&data=05%7C01`,
    'b/printable.eml': wrapped(50, '\0').replaceAll('=', '=3D').replaceAll('\0', '=\r\n'),
    'b/reply.txt': `> ${wrapped(72, '\r\n> ')}\r\n> a face\r\n`,
    'c.html': `<meta http-equiv="Refresh" content="0; url=${link}">\n<a href="${link}">Mine</a>`,
    'c.txt': link.replace('#', '%23'),
    ...Object.fromEntries(
      [10, 17, 18].map((tail) => [`d${tail}.txt`, `${link.slice(0, -tail)}\n${link.slice(-tail)}\nbad`]),
    ),
    'wide.txt': Buffer.from(link, 'utf16le'),
  };
  for (const name of ['a', 'b', 'x-empty']) mkdirSync(join(folder, 'class', name), { recursive: true });
  for (const [name, contents] of Object.entries(files)) save(`class/${name}`, contents);
  save('class/.DS_Store', '');
  const rows = rowsOf(prunelab('replay', join(folder, 'class'), '--csv'));
  expect(rows.map(({ message }) => /Reproduced|not UTF-8|no file/.exec(message)?.[0])).toEqual([
    ...Array(9).fill('Reproduced'),
    'not UTF-8',
    'no file',
  ]);
});

test('a run on an edited table does not pass for one on the instructor’s', async () => {
  const data = new File([String(fixture('clean.csv')).replace('2.47', '2.48')], 'trees.csv');
  const doctored = await linkWithTable((await train({ ...QUICK, data })).link, { data });
  expect(verdictsOf(doctored)).toEqual(['match']);
  expect(verdictsOf(doctored, '--data', save('real.csv', fixture('clean.csv')))).toEqual(['other-data']);
  expect(verdictsOf(doctored, '--against', own.link)).toEqual(['other-data']);
});

test('--data, or the assignment’s own table, serves the hand-ins that need it', async () => {
  const links = [own.link, assignment.link];
  expect(verdictsOf(...links, '--data', save('copy.csv', fixture('clean.csv')))).toEqual(['match', 'match']);
  expect(verdictsOf(...links, '--against', await linkWithTable(own.link, { data }))).toEqual([
    'match',
    'match',
  ]);
  expect(verdictsOf(...links, '--data', save('other.csv', fixture('missing-label.csv')))).toEqual([
    'other-data',
    'match',
  ]);
});

test('no hand-in makes the command read a file that it names', async () => {
  const path = save('private.csv', fixture('clean.csv'));
  const naming = edited(own.link, { spec: { ...own.spec, data: path } });
  const file = save('naming.json', JSON.stringify({ format: 'prunelab-run', version: 1, link: naming }));
  expect(verdictsOf(naming, file, save('paths.txt', path), '--against', naming)).toEqual([
    'needs-data',
    'needs-data',
    'unreadable',
  ]);
  expect(prunelab('share', naming)).toMatchObject({ status: 2, stdout: '' });
});

test('a student’s text stays text in a spreadsheet and in a terminal', async () => {
  const spec = { ...own.spec, data: '=1+1\u001b[2J' };
  const link = edited(await linkWithTable(own.link, { data }), { spec });
  expect(rowsOf(prunelab('replay', link, '--csv'))[0].data).toMatch(/^'=1\+1/);
  for (const flags of [[], ['--csv'], ['--against', assignment.link]]) {
    const { stdout, status } = prunelab('replay', link, ...flags);
    expect([status, stdout.includes('\u001b')]).toEqual([0, false]);
  }
});

test('share turns a saved result into a run file or a link that needs no file', () => {
  const [result, table] = [save('result.json', JSON.stringify(own)), save('trees.csv', fixture('clean.csv'))];
  const file = save('shared.json', prunelab('share', result, '--data', table).stdout);
  expect(verdictsOf(file, prunelab('share', file, '--link').stdout.trim())).toEqual(['match', 'match']);
});

test('a comparison matches only if each of its runs does', async () => {
  const pins = [assignment, changed].map(({ link }, slot) => ({ slot, ...decodeLink(link) }));
  const replayed = await replay(edited(assignment.link, { pins }));
  expect([replayed.verdict.kind, replayed.link]).toEqual(['match', edited(assignment.link, { pins })]);
  expect(replayed.pinned.map(({ fingerprint }) => fingerprint)).toEqual([
    assignment.fingerprint,
    changed.fingerprint,
  ]);
  const [row] = rowsOf(
    prunelab('replay', edited(assignment.link, { pins }), '--csv', '--against', assignment.link),
  );
  expect(row).toMatchObject({ pins: 'AB', changed: 'pins none → AB; B.lambda 0.016 → 0.05; B.seed 1 → 7' });
  pins[1].outcome = pins[0].outcome;
  expect((await replay(edited(assignment.link, { pins }))).verdict.message).toMatch(
    /^Pinned run B: Not reproduced/,
  );
});
