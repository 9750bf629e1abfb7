// The two things that carry a run together with its data: a link, and a run file.

import { isUrl, nameInSpec, shortName } from '../data/own/naming.ts';
import { count } from '../format.ts';
import { InputError } from '../spec/errors.ts';
import { LIMITS } from '../spec/limits.ts';
import { decodeLink, encodeFragment, type LinkedRun } from '../spec/link.ts';
import type { Packed } from './packed.ts';

const FORMAT = 'prunelab-run';
const VERSION = 1;

export interface SharedRun {
  link: string;
  /** Missing for built-in data, and where the link has the table itself. */
  packed?: Packed | undefined;
}

/** Data that travels needs no address, and that would lead to the columns which were left behind. */
function withTable(link: string, table: string | undefined): string {
  const run = decodeLink(link);
  const nameOf = (name: string) => (isUrl(name) ? nameInSpec(shortName(name)) : name);
  const renamed = <Run extends LinkedRun>({ spec, ...rest }: Run) => ({
    ...rest,
    spec: { ...spec, data: nameOf(spec.data), labels: nameOf(spec.labels) },
  });
  return link.replace(/#.*/s, '') + encodeFragment({ ...renamed(run), pins: run.pins?.map(renamed), table });
}

export function writeLink({ link, packed }: SharedRun): string {
  if (!packed) return link;
  if (packed.labels) throw new InputError('A link cannot hold IDX files. Save a run file instead.');
  if (packed.data.length > LIMITS.linkTableCharacters) {
    const sizes = `${count(packed.data.length)} characters, and a link takes ${count(LIMITS.linkTableCharacters)}`;
    throw new InputError(
      `This table is too large for a link: it packs to ${sizes}. Save a run file instead.`,
    );
  }
  return withTable(link, packed.data);
}

export function writeRunFile({ link, packed }: SharedRun): string {
  const contents = { format: FORMAT, version: VERSION, link: packed ? withTable(link, undefined) : link };
  return `${JSON.stringify({ ...contents, ...packed }, null, 2)}\n`;
}

/** Whether a file that starts so is meant as a run file, be it whole or not. */
export const isRunFile = (start: string) => /^\s*\{/.test(start) && start.includes(`"${FORMAT}"`);

const IN_PAGE = /<script type="application\/json" id="prunelab-run">(\{.*?)<\/script>/s;

/** The run file that a text is, or that a downloaded page has inside. */
export const runFileIn = (text: string) => (isRunFile(text) ? text : IN_PAGE.exec(text)?.[1]);

export function readRunFile(text: string): SharedRun {
  const damaged = new InputError('This run file is damaged: it was cut short or altered. Ask for it again.');
  let file: Record<string, unknown>;
  try {
    file = JSON.parse(text) ?? {};
  } catch {
    throw damaged;
  }
  const { format, version, link, data, labels } = file;
  if (Number(version) > VERSION) {
    throw new InputError(
      `This run file is from a newer Prunelab (format ${Number(version)}). Update to open it.`,
    );
  }
  const isText = (value: unknown) => value === undefined || typeof value === 'string';
  if (format !== FORMAT || version !== VERSION || typeof link !== 'string') throw damaged;
  if (!isText(data) || !isText(labels)) throw damaged;
  return { link, packed: data ? { data, labels } : undefined };
}

/** The data that travels with a run, wherever it is kept. */
export function packedIn({ link, packed }: SharedRun): Packed | undefined {
  const { table } = decodeLink(link);
  return packed ?? (table ? { data: table } : undefined);
}
