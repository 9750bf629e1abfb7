// Finds the runs in what people hand in: a link, a run file, a saved page or result, a list, or a folder of them.

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readInput } from '../library/files.ts';
import { runFileIn } from '../share/envelopes.ts';
import { InputError } from '../spec/errors.ts';
import { type Listed, listedInTable, listedInText, mendLinks } from './listed-links.ts';

/** Where it was found and the words beside it; then a link or the text of a run file, or why there is neither. */
export type HandIn = { source: string; label?: string } & ({ run: string } | { error: unknown });

/** The link of a result that `--json` printed, which may have others inside. */
function savedLink(text: string): string | undefined {
  try {
    const { link } = JSON.parse(text);
    return typeof link === 'string' ? link : undefined;
  } catch {
    return undefined;
  }
}

function handInsFrom(path: string, listed: Listed[]): HandIn[] {
  if (!listed.some(({ link }) => link)) throw new InputError(`There is no link in "${path}".`);
  return listed.map(({ place, label, link }) => ({
    source: listed.length > 1 ? `${path}:${place}` : path,
    ...((listed.length > 1 || /\.([ct]sv|xlsx)$/i.test(path)) && { label }),
    ...(link ? { run: link } : { error: new InputError('There is no link to a run in this entry.') }),
  }));
}

async function inFile(path: string): Promise<HandIn[]> {
  const { bytes } = await readInput(path, 'run');
  if (/\.xlsx$/i.test(path)) {
    const { workbookSource } = await import('../data/table/xlsx.ts');
    return handInsFrom(path, listedInTable(await workbookSource(bytes, path)));
  }
  const text = new TextDecoder().decode(bytes);
  if (/\0|^%PDF/.test(text.slice(0, 1000))) {
    throw new InputError(
      `"${path}" is not UTF-8 text, so it was not searched. Copy its link out, or save it as UTF-8 text.`,
    );
  }
  const run = runFileIn(text) ?? savedLink(text);
  return run ? [{ source: path, run }] : handInsFrom(path, listedInText(path, text));
}

/** A symbolic link in a folder could lead anywhere, so it is not followed. */
async function atPath(path: string): Promise<HandIn[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return inFile(path).catch((error) => [{ source: path, error }]);
  const names = entries
    .filter((entry) => (entry.isFile() || entry.isDirectory()) && !/^(\.|__MACOSX$)/.test(entry.name))
    .map(({ name }) => name);
  if (names.length === 0) return [{ source: path, error: new InputError(`There is no file in "${path}".`) }];
  const found: HandIn[] = [];
  for (const name of names.sort()) found.push(...(await atPath(join(path, name))));
  return found;
}

/** Gives one or more. `source` stands for an operand that is a link. */
export async function handInsOf(operand: string, source: string): Promise<HandIn[]> {
  if (/#v=\d+$/.test(operand)) {
    const advice = 'This link stops before its first &, where a shell cuts it. Put it in quotes.';
    return [{ source, error: new InputError(advice) }];
  }
  const run = mendLinks(operand);
  return /v=\d+&|^https?:|#v=/i.test(run) ? [{ source, run }] : atPath(operand);
}

export function runOf(handIn: HandIn): string {
  if ('error' in handIn) throw handIn.error;
  return handIn.run;
}

export async function oneHandIn(operand: string): Promise<string> {
  const [first, ...others] = await handInsOf(operand, 'link');
  if (others.length > 0) throw new InputError(`"${operand}" holds ${others.length + 1} hand-ins. Give one.`);
  return runOf(first as HandIn);
}
