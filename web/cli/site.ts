import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { InputError, messageOf } from '../spec/errors.ts';
import { hash } from '../spec/hash.ts';

/** The hash of each file that was written. A later run replaces or removes only those that still match. */
const RECORD = '.prunelab-site.json';

/** A host applies these to every page of the folder. The site works without them. */
const HOST_FILES = ['_headers', '.nojekyll'];

type Hashes = Map<string, string>;

function readSite(source: string): Map<string, Uint8Array> {
  const paths = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(source, path)).isFile())
    .sort();
  const files = new Map<string, Uint8Array>(
    paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(source, path))]),
  );
  // Without it, GitHub Pages runs the folder through Jekyll, which drops files that start with _.
  return files.set('.nojekyll', new Uint8Array());
}

function readRecord(folder: string): Hashes {
  const path = join(folder, RECORD);
  if (!existsSync(path)) return new Map();
  try {
    const hashes = Object.entries<string>(JSON.parse(readFileSync(path, 'utf8')).files);
    return new Map(hashes.filter(([file]) => !file.split(/[\\/]/).includes('..')));
  } catch {
    throw new InputError(`"${path}" is damaged. Delete the old site, or choose an empty folder.`);
  }
}

/** The hash of the file at a path; `blocked` for a folder or a link there, or anything but a folder on the way. */
function find(folder: string, path: string): string | undefined {
  let place = folder;
  const parts = path.split('/');
  for (const [at, part] of parts.entries()) {
    place = join(place, part);
    const facts = lstatSync(place, { throwIfNoEntry: false });
    if (!facts) return undefined;
    if (!(at === parts.length - 1 ? facts.isFile() : facts.isDirectory())) return 'blocked';
  }
  return hash(readFileSync(place));
}

/** A run that is cut short leaves whole files, which the next one knows. */
function put(path: string, contents: string | Uint8Array): void {
  const part = `${path}.${process.pid}.part`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(part, contents, { flag: 'wx' });
  renameSync(part, path);
}

function checkFolder(source: string, folder: string): void {
  if (folder === '') throw new InputError('Give a folder for the site, such as prunelab site public.');
  const exists = existsSync(folder);
  if (exists && !statSync(folder).isDirectory()) {
    throw new InputError(`"${folder}" is a file. Give a folder for the site.`);
  }
  if (`${exists ? realpathSync(folder) : resolve(folder)}${sep}`.startsWith(realpathSync(source) + sep)) {
    throw new InputError(`"${folder}" is part of Prunelab itself. Give a folder of your own.`);
  }
}

function update(source: string, folder: string): string[] {
  checkFolder(source, folder);
  const files = readSite(source);
  const wanted: Hashes = new Map([...files].map(([path, bytes]) => [path, hash(bytes)]));
  const before = readRecord(folder);
  const found = new Map([...before.keys(), ...files.keys()].map((path) => [path, find(folder, path)]));
  const isTheirs = (path: string) =>
    ![undefined, before.get(path), wanted.get(path)].includes(found.get(path));

  const clash = ['index.html', ...files.keys()].find((path) => isTheirs(path) && !HOST_FILES.includes(path));
  if (clash) {
    throw new InputError(
      `"${join(folder, clash)}" is in the way, and is not as this command wrote it, so nothing was changed. ` +
        `Move it, or choose a new folder such as "${join(folder, 'prunelab')}".`,
    );
  }

  const notes: string[] = [];
  const hasOwnPages = (existsSync(folder) ? readdirSync(folder) : []).some(
    (name) => /\.html?$|^index\.|^_config\.yml$/i.test(name) && !found.has(name),
  );
  for (const path of HOST_FILES) {
    if (isTheirs(path)) notes.push(`Your own ${path} was kept. The site works without Prunelab’s.`);
    else if (hasOwnPages && !found.get(path))
      notes.push(`${path} was left out, as it would apply to your own pages too. The site works without it.`);
    else continue;
    files.delete(path);
    wanted.delete(path);
  }

  for (const [path, bytes] of files) if (found.get(path) !== wanted.get(path)) put(join(folder, path), bytes);
  for (const [path, written] of before) {
    if (!wanted.has(path) && found.get(path) === written && !HOST_FILES.includes(path))
      rmSync(join(folder, path));
  }
  put(join(folder, RECORD), `${JSON.stringify({ files: Object.fromEntries(wanted) }, null, 2)}\n`);
  return notes;
}

/** Copies the site into a folder, or brings an earlier copy up to date. Returns what the user should know. */
export function writeSite(source: string, folder: string): string[] {
  try {
    return update(source, folder);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`The site could not be written to "${folder}": ${messageOf(error)}.`);
  }
}
