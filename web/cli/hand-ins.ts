// Finds the runs in what people hand in: a link, a run file, a saved page or result, or a list of links.

import { shown } from '../data/table/wording.ts';
import { readInput } from '../library/files.ts';
import { isRunFile } from '../share/envelopes.ts';
import { InputError } from '../spec/errors.ts';

export interface HandIn {
  /** Where it was found. */
  source: string;
  /** A link, or the text of a run file. */
  run: string;
}

/** A whole link ends with its result, so a comma after that is a list's. One that is cut short ends sooner. */
const LINK = /(?:(?:https?|file):[^\s"<>#]*)?#v=\d+&(?:[^\s"<>#]*?[&;]result=[\w-]+|[^\s"<>]*)/g;

const PAGE_RUN = /<script type="application\/json" id="prunelab-run">(\{.*?)<\/script>/s;

export const isLink = (operand: string) => /v=\d+&|^https?:|#v=/i.test(operand);

/** The link of a result that `--json` printed, which may have others inside. */
function savedLink(text: string): string | undefined {
  try {
    const { link } = JSON.parse(text);
    return typeof link === 'string' ? link : undefined;
  } catch {
    return undefined;
  }
}

/** The words before a line's link are kept in its source, as they tend to be a name. */
function listedIn(file: string, text: string): HandIn[] {
  const found = text.split(/\r\n?|\n/).flatMap((line, at) => {
    const links = [...line.matchAll(LINK)];
    const words = line.slice(0, links[0]?.index).replace(/<[^>]*>?|[",;:]/g, ' ');
    const source = `${file}:${at + 1} ${shown(words)}`.trimEnd();
    return [...new Set(links.map(([link]) => link))].map((run) => ({ source, run }));
  });
  return found.length === 1 ? found.map(({ run }) => ({ source: file, run })) : found;
}

/** `label` stands for an operand that is a link. */
export async function handInsOf(operand: string, label: string): Promise<HandIn[]> {
  if (/#v=\d+$/.test(operand)) {
    throw new InputError('This link stops before its first &, where a shell cuts it. Put it in quotes.');
  }
  if (isLink(operand)) return [{ source: label, run: operand }];
  const text = new TextDecoder().decode((await readInput(operand, 'run')).bytes);
  const run = isRunFile(text) ? text : (PAGE_RUN.exec(text)?.[1] ?? savedLink(text));
  const found = run ? [{ source: operand, run }] : listedIn(operand, text);
  if (found.length > 0) return found;
  throw new InputError(
    `There is no link in "${operand}". Give a link, a run file, or UTF-8 text with links.`,
  );
}

export async function oneHandIn(operand: string): Promise<string> {
  const [first, ...others] = await handInsOf(operand, 'link');
  if (others.length > 0) throw new InputError(`"${operand}" holds ${others.length + 1} links. Give one.`);
  return (first as HandIn).run;
}
