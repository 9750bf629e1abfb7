import Papa from 'papaparse';
import { isBlank } from './cells.ts';
import { isNumber } from './numbers.ts';

export interface Dialect {
  delimiter: string;
  /** A run of delimiters counts as one, as in a table that is lined up for the eye. */
  squeeze?: boolean;
}

/** In order of preference. A later member of a family is used only where it makes the rows more even. */
const FAMILIES: Dialect[][] = [
  [{ delimiter: '\t' }, { delimiter: '\t', squeeze: true }],
  [{ delimiter: ';' }, { delimiter: '; ' }],
  [{ delimiter: '|' }],
  [{ delimiter: ',' }, { delimiter: ', ' }],
  [{ delimiter: ' ', squeeze: true }],
];

/** For a file of one column: the ASCII group separator, which no such file holds. */
const UNDIVIDED: Dialect = { delimiter: '\x1d' };

/** Lines that only frame a table: a code fence, or the rule under a Markdown header. */
const FRAME = /^\s*(```\w*|:?[-=]{3,}:?)\s*$/;

export interface Row {
  cells: string[];
  line: number;
  badQuotes: boolean;
}

/** Goes through the rows that hold something, until `visit` returns false. Lines must end in \n. */
export function tokenize(text: string, { delimiter, squeeze }: Dialect, visit: (row: Row) => boolean): void {
  let nextLine = 1;
  let lineEnd = text.indexOf('\n');
  Papa.parse<string[]>(delimiter === ' ' ? text.replaceAll('\t', ' ') : text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines first, and holds them all.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const line = nextLine;
      for (; lineEnd >= 0 && lineEnd < meta.cursor; nextLine++) lineEnd = text.indexOf('\n', lineEnd + 1);
      const badQuotes = errors.length > 0;
      if (!badQuotes && data.every((cell) => isBlank(cell) || FRAME.test(cell))) return;
      const cells = squeeze ? data.filter((cell) => cell !== '') : data;
      if (!visit({ cells, line, badQuotes })) parser.abort();
    },
  });
}

/** The commonest value and how often it comes. The larger wins a tie. */
export function commonest(values: number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [value, count] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { value, count };
}

function sampleOf(text: string): string {
  let end = 0;
  for (let lines = 0; lines < 300 && (end < 100_000 || (lines < 8 && end < 1_000_000)); lines++) {
    end = text.indexOf('\n', end) + 1;
    if (end === 0) return text;
  }
  return text.slice(0, end);
}

/** Counts a row's numbers, less its cells that look as if they should have been divided. */
function senseOf(cells: string[]): number {
  let sense = 0;
  for (const cell of cells) {
    if (isNumber(cell) && !cell.endsWith(',')) sense++;
    else if (/[,;\t|]|\d {2,}\S/.test(cell)) sense--;
  }
  return sense;
}

/** `even` is the share of rows with the usual width. `sense` is that of the best row, as others have gaps. */
function judge(sample: string, dialect: Dialect) {
  const rows: Row[] = [];
  tokenize(sample, dialect, (row) => rows.push(row) > 0);
  const table = rows.filter(({ cells, badQuotes }) => !badQuotes && !cells[0]?.startsWith('# '));
  const usual = commonest(table.map(({ cells }) => cells.length).filter((width) => width > 1));
  const last = table.filter(({ cells }) => cells.length === usual.value).slice(-20);
  const sense = Math.max(...last.map(({ cells }) => senseOf(cells)));
  const judged = table.length + rows.filter((row) => row.badQuotes).length;
  return { dialect, even: usual.count / (judged || 1), sense };
}

/** Even rows alone do not settle it: 2,47;42,1;oak has three cells by its commas as well. */
export function guessDialect(text: string): Dialect {
  const sample = sampleOf(text.trimStart());
  const candidates = FAMILIES.filter(([first]) => sample.includes(first?.delimiter ?? '')).map((family) =>
    family.map((dialect) => judge(sample, dialect)).reduce((a, b) => (b.even > a.even ? b : a)),
  );
  const enough = Math.max(0.3, ...candidates.map(({ even }) => 0.8 * even));
  const fitting = candidates.filter(({ even }) => even >= enough);
  // A tab is seldom there by chance, so a title that happens to split evenly at its spaces does not outweigh it.
  const merit = ({ dialect, sense, even }: ReturnType<typeof judge>) =>
    sense + even + (dialect.delimiter === '\t' ? 0.2 : 0);
  return fitting.sort((a, b) => merit(b) - merit(a))[0]?.dialect ?? UNDIVIDED;
}
