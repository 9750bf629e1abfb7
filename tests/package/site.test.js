import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSite } from '../../web/cli/site.ts';
import { DIST, prunelab } from '../web/built.js';
import { useFolders } from './support.js';

const folderWith = useFolders();

const OLD = { 'index.html': 'old', _headers: 'old', 'assets/app-1.js': '1', 'assets/chart-1.js': '1' };
const NEW = { 'index.html': 'new', _headers: 'new', 'assets/app-2.js': '2' };
const RECORD = '.prunelab-site.json';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());

const contents = (folder) =>
  Object.fromEntries(
    filesIn(folder)
      .filter((path) => path !== RECORD)
      .map((path) => [path, readFileSync(join(folder, path), 'utf8')]),
  );

test('prunelab site writes the whole site into a new folder, with _headers and .nojekyll', () => {
  const folder = join(folderWith(), 'course/lab');
  expect(prunelab('site', folder)).toMatchObject({ status: 0, stderr: '' });
  const site = filesIn(join(DIST, 'site'));
  expect(site).toEqual(expect.arrayContaining(['index.html', '_headers']));
  expect(new Set(filesIn(folder))).toEqual(new Set([...site, '.nojekyll', RECORD]));
  const differs = (path) => !readFileSync(join(folder, path)).equals(readFileSync(join(DIST, 'site', path)));
  expect(site.filter(differs)).toEqual([]);
});

test('a rerun removes the older release’s assets, and keeps what the user added or changed', () => {
  const folder = folderWith({ CNAME: 'mine' });
  writeSite(folderWith(OLD), folder);
  const theirs = { 'assets/logo.svg': 'mine', 'assets/chart-1.js': 'changed', 'lesson.html': 'mine' };
  for (const [path, text] of Object.entries(theirs)) writeFileSync(join(folder, path), text);
  expect(writeSite(folderWith(NEW), folder)).toEqual([]);
  expect(contents(folder)).toEqual({ ...NEW, ...theirs, CNAME: 'mine', '.nojekyll': '' });
});

test.each([
  ['their own index.html', { 'index.html': 'mine' }],
  ['a file where a folder goes', { assets: 'mine' }],
  ['a folder where a file goes', { 'index.html/notes.txt': 'mine' }],
])('a folder with %s is left as it is', (_, files) => {
  const folder = folderWith(files);
  expect(() => writeSite(folderWith(NEW), folder)).toThrow(/is in the way.*nothing was changed/);
  expect(filesIn(folder)).toEqual(Object.keys(files));
  expect(contents(folder)).toEqual(files);
});

test('an index.html that the user edited is not replaced', () => {
  const folder = folderWith();
  writeSite(folderWith(OLD), folder);
  writeFileSync(join(folder, 'index.html'), 'edited');
  expect(() => writeSite(folderWith(NEW), folder)).toThrow(/index\.html" is in the way/);
  expect(contents(folder)).toEqual({ ...OLD, 'index.html': 'edited', '.nojekyll': '' });
});

test('the user’s own _headers stays, run after run', () => {
  const folder = folderWith({ _headers: 'mine' });
  for (const site of [OLD, NEW])
    expect(writeSite(folderWith(site), folder).join()).toMatch(/_headers was kept/);
  expect(contents(folder)).toEqual({ ...NEW, _headers: 'mine', '.nojekyll': '' });
});

test('beside the user’s own pages, it neither isolates them nor turns Jekyll off', () => {
  const folder = folderWith({ 'videos.html': 'mine' });
  expect(writeSite(folderWith(NEW), folder)).toHaveLength(2);
  expect(filesIn(folder).sort()).toEqual([RECORD, 'assets/app-2.js', 'index.html', 'videos.html']);
});

test('it neither writes nor deletes outside the folder, through a link or through its record', () => {
  const outer = folderWith({ 'app-1.js': '1' });
  const [linked, recorded] = [join(outer, 'linked'), join(outer, 'recorded')];
  mkdirSync(linked);
  symlinkSync(folderWith(), join(linked, 'assets'));
  expect(() => writeSite(folderWith(NEW), linked)).toThrow(/is in the way/);

  writeSite(folderWith(OLD), recorded);
  const record = join(recorded, RECORD);
  writeFileSync(record, readFileSync(record, 'utf8').replace('assets/app-1.js', '../app-1.js'));
  writeSite(folderWith(NEW), recorded);
  expect(readFileSync(join(outer, 'app-1.js'), 'utf8')).toBe('1');
});

test('a path that cannot be a site gets one line', () => {
  const folder = folderWith({ 'notes.txt': 'mine', [`damaged/${RECORD}`]: '{' });
  for (const [path, message] of [
    [join(folder, 'notes.txt'), /is a file/],
    [join(folder, 'notes.txt/lab'), /could not be written/],
    [join(folder, 'damaged'), /is damaged/],
    [join(DIST, 'site/copy'), /part of Prunelab itself/],
    ['', /Give a folder/],
  ]) {
    const { status, stderr } = prunelab('site', path);
    expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringMatching(message)]]);
  }
  expect(contents(folder)).toEqual({ 'notes.txt': 'mine', [`damaged/${RECORD}`]: '{' });
});
