import { count } from '../../format.ts';
import { InputError } from '../../spec/errors.ts';

/** Text on one line, with nothing that a terminal would obey. */
export const printable = (text: string) => text.replace(/[\p{Cc}\p{Bidi_C}\s]+/gu, ' ').trim();

/** Text from a file, made fit for a one-line message. */
export function shown(text: string): string {
  const letters = [...printable(text.slice(0, 200))];
  return letters.length > 40 ? `${letters.slice(0, 39).join('')}…` : letters.join('');
}

export const quoted = (text: string) => `"${shown(text)}"`;

export function listed(items: string[], most = 6): string {
  const rest = items.length > most ? ` and ${count(items.length - most)} more` : '';
  return items.slice(0, most).join(', ') + rest;
}

export function cellError(line: number, column: string, fault: string, field?: string): InputError {
  // A column with no name is already called "column 3".
  const name = shown(column).replace(/^column (?=\d+$)/, '');
  return new InputError(`Line ${line}, column ${name}: ${fault}`, field);
}

export function limitError(subject: string, limit: number, things: string, advice: string): InputError {
  return new InputError(`${subject} has more than ${count(limit)} ${things}, which is the limit. ${advice}`);
}

/** Makes a large array. A refusal of the memory is something that the user can act on. */
export function allocate<T>(Kind: new (length: number) => T, length: number): T {
  try {
    return new Kind(length);
  } catch {
    throw new InputError('There is not enough memory for this data. Use fewer rows or columns.');
  }
}
