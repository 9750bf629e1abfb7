import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';
import type { Source } from './cells.ts';
import { guessDialect, tokenize } from './dialect.ts';
import { limitError, quoted } from './wording.ts';

const SAVE_AS = 'Save the table as "CSV UTF-8" or as xlsx.';

/** A first line that Excel obeys. A packed table has one, so that reading it rests on no guess. */
const STATED_DELIMITER = /^sep=([\t,;|])(?=\n)/;

const withPlainLineEnds = (text: string) => (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);

/** Finds the first bad byte, for the message only. */
function encodingError(bytes: Uint8Array): InputError {
  const text = withPlainLineEnds(new TextDecoder().decode(bytes));
  const at = text.indexOf('\ufffd');
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < at; end = text.indexOf('\n', end + 1)) line++;
  const start = Math.max(text.lastIndexOf('\n', at) + 1, at - LIMITS.lineCharacters);
  let place = `Line ${line}`;
  tokenize(text.slice(start, at + 40), guessDialect(text.slice(0, 100_000)), ({ cells }) => {
    const column = cells.findIndex((cell) => cell.includes('\ufffd'));
    if (column >= 0) place += `, column ${column + 1}: ${quoted(cells[column] ?? '')}`;
    return false;
  });
  return new InputError(`${place} is not UTF-8 text. ${SAVE_AS}`);
}

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw encodingError(bytes);
  }
}

function refuseOtherFormats(start: string): void {
  if (/^\s*<(!doctype|html|\?xml)/i.test(start)) {
    throw new InputError('This is a web page or XML, not a table. Give the raw CSV or xlsx file.');
  }
  if (/^\s*(\[\s*[[{]|\{\s*")/.test(start)) throw new InputError(`This is JSON, not a table. ${SAVE_AS}`);
  if (start.split('\0').length - 1 > start.length / 4) {
    throw new InputError(`Line 1 is not UTF-8 text. ${SAVE_AS}`);
  }
}

/** Counts before any cell is made, so that a file past the limits is refused at once. */
function countLines(text: string) {
  let [lines, filled] = [0, 0];
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    // Twice the rows, for files with an empty line after each.
    if (++lines > 2 * LIMITS.rows + 1000) throw limitError('The table', LIMITS.rows, 'rows', 'Use a sample.');
    if (end - start > LIMITS.lineCharacters) {
      throw limitError(`Line ${lines}`, LIMITS.lineCharacters, 'characters', 'Put each row on its own line.');
    }
    if (end > start) filled++;
    start = end + 1;
  }
  return { lines, filled };
}

export function textSource(given: string): Source {
  refuseOtherFormats(given.slice(0, 1000));
  const whole = withPlainLineEnds(given);
  const [statement = '', delimiter] = STATED_DELIMITER.exec(whole) ?? [];
  const text = whole.slice(statement.length);
  const { lines, filled } = countLines(text);
  const dialect = delimiter ? { delimiter } : guessDialect(text);
  return {
    lines,
    mostRows: filled,
    delimiter: dialect.delimiter,
    notes: [],
    scan: (visit) =>
      tokenize(text, dialect, ({ cells, line, badQuotes }) => {
        if (!badQuotes) return visit(cells, line);
        throw new InputError(
          `Line ${line} has a quoted cell that does not end properly. Close the quote, and write a quote inside it as "".`,
        );
      }),
  };
}
