// Finds the links in a message or a class list, with the words beside each, which tend to name a student.

import type { Source } from '../data/table/cells.ts';
import { textSource } from '../data/table/text.ts';
import { printable } from '../data/table/wording.ts';

export interface Listed {
  /** The line or the row, from 1. */
  place: number;
  label: string;
  /** Missing where a list has an entry with no link. */
  link?: string | undefined;
}

interface Entry {
  place: number;
  text: string;
}

/** A whole link ends with its result, so a comma after that is a list's. One that is cut short ends sooner. */
const LINK = /(?:(?:https?|file):[^\s"<>#,]*)?(#v=\d+&(?:[^\s"<>#]*?[&;]result=[\w-]+|[^\s"<>]*))/;

/** A reply puts > before each line. */
const LINE_END = String.raw`\r?\n(?:>+ ?)?`;
const HASH = String.raw`-(?:(?:${LINE_END})?[\da-f]){16}(?:${LINE_END}(?=-))?`;
const WRAPPED = new RegExp(String.raw`#v=\d+&(?:[^\s"<>#]|${LINE_END})*?${HASH}${HASH}`, 'g');

const MOST_LABEL_CHARACTERS = 200;

/** Undoes what mail and course sites do to a link. Its checksum then tells whether that went right. */
export function mendLinks(text: string): string {
  const unquoted = text.includes('#v=3D') ? text.replace(/=\r?\n/g, '').replaceAll('=3D', '=') : text;
  return unquoted
    .replace(
      /(%23v%3D\d+%26[^\s"<>&]*)[^\s"<>,]*/gi,
      (_, escaped) => `${new URLSearchParams(`_=${escaped}`).get('_')} `,
    )
    .replace(/%23(?=v=\d+&)/g, '#')
    .replace(WRAPPED, (wrapped) => wrapped.replace(new RegExp(LINE_END, 'g'), ''))
    .replace(/<a\s[^>]*?href="([^"]*#v=[^"]*)"[^>]*>.*?<\/a>/gis, ' $1 ');
}

const labelOf = (text: string) =>
  printable(text.replace(/<[^>]*>|"\w+":|[[\]{}"]/g, ' '))
    .replace(/\s*,[\s,]*/g, ', ')
    .replace(/^[\s,;:(]+|[\s,;:()]+$/g, '')
    .slice(0, MOST_LABEL_CHARACTERS);

/** A row is one student's, whatever its links. In a line, each link goes with the words before it. */
function linksIn({ place, text }: Entry, isRow: boolean): Listed[] {
  const parts = text.split(LINK);
  const words = parts.filter((_, at) => at % 2 === 0);
  const links = parts.filter((_, at) => at % 2 === 1);
  const isOwn = isRow || links.length === 1;
  const found = links.map((link, at) => ({
    place,
    link,
    label: labelOf(isOwn ? words.join(' ') : (words[at] as string)),
  }));
  // Markdown and mail write a link twice, once as its text.
  return found.filter(({ link }, at) => link !== links[at - 1] || /\p{L}/u.test(words[at] as string));
}

const numbered = (texts: string[]): Entry[] => texts.map((text, at) => ({ place: at + 1, text }));

/** No student may go unmarked, so every row below the heading is listed, with a link or not. */
function inRows(rows: Entry[]): Listed[] {
  return rows.flatMap((row, at) => {
    const found = linksIn(row, true);
    return found.length > 0 || at === 0 ? found : [{ place: row.place, label: labelOf(row.text) }];
  });
}

export function listedInTable(source: Source): Listed[] {
  const rows: Entry[] = [];
  source.scan((cells, place) => rows.push({ place, text: mendLinks(cells.join(',')) }) > 0);
  return inRows(rows);
}

export function listedInText(name: string, text: string): Listed[] {
  if (/\.[ct]sv$/i.test(name)) return listedInTable(textSource(text));
  const mended = mendLinks(text);
  const rows = inRows(numbered(mended.replace(/<\/t[dh]>/gi, ',').match(/<tr\b.*?<\/tr>/gis) ?? []));
  if (rows.filter(({ link }) => link).length > 1) return rows;
  const lines = numbered(mended.split(/\r\n?|\n/));
  const links = lines.flatMap((line) => linksIn(line, false));
  // Markup repeats a link, and a document is one student's. In a plain list, the same link twice is a copy.
  if (/\.(html?|rtf|md|eml)$/i.test(name) && new Set(links.map(({ link }) => link)).size === 1)
    return links.slice(0, 1);
  const isList = links.length > 1;
  return lines.flatMap((line) => {
    const found = linksIn(line, false);
    const isBotched = isList && found.length === 0 && /https?:/.test(line.text.replace(/<\w+\s[^>]*>/g, ''));
    return isBotched ? [{ place: line.place, label: labelOf(line.text) }] : found;
  });
}
