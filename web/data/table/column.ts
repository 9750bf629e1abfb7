import { LIMITS } from '../../spec/limits.ts';
import { type Cell, isMissing, isMissingNumber, keyOf, tidy } from './cells.ts';
import { type Decimal, readNumber, readPlainNumber } from './numbers.ts';
import { allocate } from './wording.ts';

/** One spelling of a cell that is no number. */
export interface Word {
  text: string;
  count: number;
  firstRow: number;
}

/** How many more words the columns of a table may keep between them. Free text would keep one a cell. */
export interface WordBudget {
  left: number;
}

const WORDS_ALWAYS_KEPT = 300;

/** A column's cells in typed arrays, before anything is decided about its type. */
export class Column {
  /** NaN where a cell is no number. */
  readonly numbers: Float64Array;
  readonly words: Word[] = [];
  /** For each row, 1 + its index in `words`, or 0. Made when the first word comes. */
  codes: Int32Array | undefined;
  rows = 0;
  numberCount = 0;
  /** Cells whose words were too many to keep. */
  unkept = 0;
  min = Number.POSITIVE_INFINITY;
  max = Number.NEGATIVE_INFINITY;
  whole = true;
  /** The largest of the numbers that were written with a percent sign. */
  largestPercentage: number | undefined;

  readonly #known = new Map<string, number>();
  readonly #decimal: Decimal;
  readonly #budget: WordBudget;
  #distinctNumbers: number | undefined;

  constructor(capacity: number, decimal: Decimal, budget: WordBudget) {
    this.numbers = allocate(Float64Array, capacity);
    this.#decimal = decimal;
    this.#budget = budget;
  }

  add(cell: Cell): void {
    let value = typeof cell === 'number' ? cell : readPlainNumber(cell, this.#decimal);
    if (Number.isNaN(value)) value = this.#addText(String(cell));
    // Adding 0 turns -0 into 0: a file's hash must not depend on which was written.
    this.numbers[this.rows++] = value + 0;
    if (Number.isNaN(value)) return;
    this.numberCount++;
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
    if (this.whole && !Number.isInteger(value)) this.whole = false;
  }

  #addText(cell: string): number {
    if (cell === '') return Number.NaN;
    let code = this.#known.get(cell);
    if (code === undefined) {
      const value = readNumber(cell, this.#decimal);
      if (!Number.isNaN(value)) {
        if (cell.includes('%')) this.largestPercentage = Math.max(this.largestPercentage ?? value, value);
        return value;
      }
      code = this.#learn(cell);
    }
    if (code > 0) {
      this.codes ??= allocate(Int32Array, this.numbers.length);
      this.codes[this.rows] = code;
      (this.words[code - 1] as Word).count++;
    }
    return Number.NaN;
  }

  #learn(cell: string): number {
    const text = tidy(cell);
    const missing = isMissing(text);
    const size = this.#known.size;
    if (size > LIMITS.inputs || (size >= WORDS_ALWAYS_KEPT && this.#budget.left <= 0)) {
      if (!missing) this.unkept++;
      return 0;
    }
    this.#budget.left--;
    const code = missing ? 0 : this.words.push({ text, count: 0, firstRow: this.rows });
    this.#known.set(cell, code);
    return code;
  }

  /** The words that keep this from being a column of numbers. */
  strays(): Word[] {
    return this.words.filter(({ text }) => !isMissingNumber(text));
  }

  /** Counts in an open hash table of rows, as a Set would box every number. */
  distinctNumbers(): number {
    if (this.#distinctNumbers !== undefined) return this.#distinctNumbers;
    const { numbers } = this;
    const halves = new Int32Array(numbers.buffer);
    const shift = Math.clz32(this.numberCount + 1) - 1;
    const slots = new Int32Array(1 << (32 - shift));
    let count = 0;
    for (let row = 0; row < this.rows; row++) {
      const value = numbers[row];
      if (Number.isNaN(value)) continue;
      const mixed = Math.imul(halves[2 * row] as number, 0x85ebca6b) ^ (halves[2 * row + 1] as number);
      let slot = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> shift;
      while (slots[slot] && numbers[(slots[slot] as number) - 1] !== value) slot = (slot + 1) % slots.length;
      if (!slots[slot]) count++;
      slots[slot] = row + 1;
    }
    this.#distinctNumbers = count;
    return count;
  }
}

export const countCells = (words: Word[]) => words.reduce((sum, { count }) => sum + count, 0);

export const countKinds = (words: Word[]) => new Set(words.map(({ text }) => keyOf(text))).size;
