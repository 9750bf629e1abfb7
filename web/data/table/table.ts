import { counted } from '../../format.ts';
import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';
import { type Cell, isBlank, isMissing, type Source, tidy } from './cells.ts';
import { Column } from './column.ts';
import { findLayout, type Layout } from './layout.ts';
import { type Decimal, DecimalVote, type Doubt } from './numbers.ts';
import { limitError, quoted } from './wording.ts';

/** Hears the share that has been read, from 0 to 1. */
export type OnProgress = (share: number) => void;

export interface Reading {
  /** Whether the first row holds the columns' names. */
  header?: boolean | undefined;
  decimal?: Decimal | undefined;
}

/** A table's cells, read with one choice of header and decimal mark. */
export interface Grid {
  header: boolean;
  decimal: Decimal;
  /** No two are the same, and none is empty. */
  names: string[];
  columns: Column[];
  rows: number;
  /** The line of the file that each row starts on. */
  lines: Int32Array;
  firstRows: string[][];
  /** By column, a cell that depends on the decimal mark, where nothing in the file tells which it is. */
  doubts: Map<number, Doubt>;
  notes: string[];
}

const PREVIEW_ROWS = 10;
const TOTAL = /^((grand )?totals?|sum|summe|gesamt):?$/i;

function nameColumns(header: Cell[], width: number): string[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, at) => {
    let name = tidy(header[at]) || `column ${at + 1}`;
    while (taken.has(name)) name += ` (${at + 1})`;
    taken.add(name);
    return name;
  });
}

/** A file that has been read. It keeps its source, so that another header or decimal mark can be tried. */
export class Table {
  readonly name: string;
  readonly layout: Layout;
  readonly #source: Source;
  /** The last grid only, as each may take hundreds of megabytes. */
  #grid: Grid | undefined;
  #decimal: Decimal | undefined;
  #doubts = new Map<number, Doubt>();

  constructor(source: Source, name: string, onProgress?: OnProgress) {
    this.name = name;
    this.#source = source;
    this.layout = findLayout(source);
    const { header, decimal } = this.layout;
    // Where the first rows have whole numbers only, the rest must be watched for the decimal mark.
    const vote = decimal ? undefined : new DecimalVote(source.delimiter);
    this.#grid = this.#fill(header, decimal ?? 'point', onProgress, vote);
    this.#decimal = decimal ?? vote?.winner;
    if (vote && !this.#decimal) this.#doubts = vote.doubts;
    onProgress?.(1);
  }

  /** `usualDecimal` serves where the file leaves the mark open. */
  grid({ header = this.layout.header, decimal }: Reading = {}, usualDecimal: Decimal = 'point'): Grid {
    const mark = decimal ?? this.#decimal ?? usualDecimal;
    if (this.#grid?.header !== header || this.#grid.decimal !== mark) {
      this.#grid = undefined;
      this.#grid = this.#fill(header, mark);
    }
    return { ...this.#grid, doubts: decimal ? new Map() : this.#doubts };
  }

  #fit(cells: Cell[], line: number): Cell[] {
    const { width, usedWidth } = this.layout;
    if (cells.length >= usedWidth && cells.length <= width) return cells;
    if (cells.length > width && cells.slice(width).every(isBlank)) return cells;
    if (cells.length > width && this.#source.delimiter === '\t') {
      const squeezed = cells.filter((cell) => cell !== '');
      if (squeezed.length === usedWidth) return squeezed;
    }
    const advice =
      cells.length > width
        ? `Remove the extra cell (the last is ${quoted(tidy(cells.findLast((cell) => !isBlank(cell))))}), or put quotes around a cell that holds the separator.`
        : `Add what is missing after ${quoted(tidy(cells.at(-1)))}, or delete the line.`;
    const expected = `${usedWidth} ${usedWidth === 1 ? 'was' : 'were'} expected`;
    throw new InputError(`Line ${line} has ${counted(cells.length, 'cell')} where ${expected}. ${advice}`);
  }

  #fill(header: boolean, decimal: Decimal, onProgress?: OnProgress, vote?: DecimalVote): Grid {
    const { layout } = this;
    const source = this.#source;
    const capacity = Math.min(source.mostRows - layout.titleLines - Number(header), LIMITS.rows);
    if (capacity * layout.width > LIMITS.cells) {
      throw limitError('The table', LIMITS.cells, 'cells', 'Use fewer rows or columns.');
    }
    const budget = { left: 500_000 };
    const columns = Array.from({ length: layout.width }, () => new Column(capacity, decimal, budget));
    const lines = new Int32Array(capacity);
    const firstRows: Cell[][] = [];
    const rowsAReport = Math.ceil(250_000 / layout.width);
    let rows = 0;
    const add = (cells: Cell[], line: number) => {
      if (rows === LIMITS.rows) throw limitError('The table', LIMITS.rows, 'rows', 'Use a sample.');
      for (let at = 0; at < columns.length; at++) (columns[at] as Column).add(cells[at] ?? '');
      vote?.add(cells, line);
      if (rows < PREVIEW_ROWS) firstRows.push(cells);
      lines[rows++] = line;
      if (rows % rowsAReport === 0) onProgress?.(line / source.lines);
    };

    let heads: Cell[] = [];
    // Each row waits for the next, as the last may be a row of totals.
    let waiting: Cell[] | undefined;
    let waitingLine = 0;
    source.scan((cells, line) => {
      if (line < layout.line) return true;
      if (header && line === layout.line) {
        heads = this.#fit(layout.headerIsShort ? ['', ...cells] : cells, line);
      } else {
        if (waiting) add(waiting, waitingLine);
        waiting = this.#fit(cells, line);
        waitingLine = line;
      }
      return true;
    });

    const notes = [...source.notes];
    if (layout.titleLines > 0) {
      notes.push(
        `The table starts on line ${layout.line}. Left out ${counted(layout.titleLines, 'line')} of text above it.`,
      );
    }
    const isTotal = (cell: Cell, at: number) =>
      TOTAL.test(tidy(cell)) && !columns[at]?.words.some(({ text }) => TOTAL.test(text));
    if (rows > 1 && waiting?.some(isTotal))
      notes.push(`Left out line ${waitingLine}, which is a row of totals.`);
    else if (waiting) add(waiting, waitingLine);

    // Trailing separators make columns that the user never saw.
    const isReal = (column: Column, at: number) =>
      at < layout.usedWidth || column.numberCount + column.words.length > 0 || !isMissing(tidy(heads[at]));
    columns.length = columns.findLastIndex(isReal) + 1;
    return {
      header,
      decimal,
      names: nameColumns(heads, columns.length),
      columns,
      rows,
      lines,
      firstRows: firstRows.map((cells) => columns.map((_, at) => tidy(cells[at]))),
      doubts: new Map(),
      notes,
    };
  }
}
