import { type Cell, tidy } from './cells.ts';

export type Decimal = 'point' | 'comma';

const POWERS = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
const [SPACE, PLUS, COMMA, MINUS, POINT, ZERO, LOWER_E] = [32, 43, 44, 45, 46, 48, 101];

/** Reads the usual form of a number quickly, and gives NaN for any other text. */
export function readPlainNumber(text: string, decimal: Decimal): number {
  const mark = decimal === 'point' ? POINT : COMMA;
  const end = text.length;
  let at = 0;
  while (at < end && text.charCodeAt(at) === SPACE) at++;
  if (at === end) return Number.NaN;
  const sign = text.charCodeAt(at);
  if (sign === MINUS || sign === PLUS) at++;
  let whole = 0;
  let digits = 0;
  let markAt = -1;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      whole = whole * 10 + (code - ZERO);
      digits++;
    } else if (code === mark && markAt < 0) markAt = digits;
    else if ((code | 32) === LOWER_E) break;
    else return Number.NaN;
  }
  if (digits === 0) return Number.NaN;
  if (at < end || digits >= POWERS.length) {
    const value = Number(mark === POINT ? text : text.replace(',', '.'));
    return Number.isFinite(value) ? value : Number.NaN;
  }
  // Both operands are exact, so the quotient is rounded just as Number() would round it.
  const size = markAt < 0 ? whole : whole / (POWERS[digits - markAt] as number);
  return sign === MINUS ? -size : size;
}

const FORMATTED = /^([-+]?)(?:\p{Sc}\s?)?([-+]?)([\d.,](?:[\d.,'’\s]*[\d.,])?)(e[-+]?\d+)?\s?(%|\p{Sc})?$/iu;
const GROUPED = {
  point: /^[1-9]\d{0,2}(?:(?:,\d\d)*,\d{3}|([,'’\s])\d{3}(?:\1\d{3})*)(?:\.\d*)?$/,
  comma: /^[1-9]\d{0,2}([.'’\s])\d{3}(?:\1\d{3})*(?:,\d*)?$/,
};

/** Reads a number as a spreadsheet may show it: 1,234.5, $12, 45%, (3.5). Gives NaN for anything else. */
export function readNumber(cell: Cell, decimal: Decimal): number {
  if (typeof cell === 'number') return cell;
  const plain = readPlainNumber(cell, decimal);
  if (!Number.isNaN(plain) || cell.length > 60 || !/[\d０-９]/.test(cell)) return plain;
  const text = tidy(cell)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/^\((.*)\)$/, '-$1');
  const [, outer = '', inner = '', body = '', exponent = '', suffix] = FORMATTED.exec(text) ?? [];
  const digits = GROUPED[decimal].test(body)
    ? body.replace(decimal === 'point' ? /[^\d.]/g : /[^\d,]/g, '')
    : body;
  return readPlainNumber(outer + inner + digits + exponent + (suffix === '%' ? 'e-2' : ''), decimal);
}

export const isNumber = (cell: Cell) =>
  !Number.isNaN(readNumber(cell, 'point')) || !Number.isNaN(readNumber(cell, 'comma'));

/** No price in these currencies has three digits after a decimal comma, so in $1,234 the comma groups. */
const GROUPS_BY_COMMA = /[$£¥₹].*,/;

export interface Doubt {
  line: number;
  text: string;
}

/** Weighs the evidence for each decimal mark. 2,47 and 1.234,5 can be read in one way only; 1,234 in both. */
export class DecimalVote {
  /** By column, the first cell whose value depends on the mark and that does not tell which it is. */
  readonly doubts = new Map<number, Doubt>();
  readonly #votes = { point: 0, comma: 0 };
  readonly #pointMayGroup: boolean;

  /** Semicolons come from countries that write a thousand as 1.000. Elsewhere that is taken to be one. */
  constructor(delimiter: string) {
    this.#pointMayGroup = delimiter.startsWith(';');
  }

  add(cells: Cell[], line: number): void {
    for (let at = 0; at < cells.length; at++) {
      const text = cells[at];
      if (typeof text !== 'string' || text.length < 2 || !/[.,]/.test(text)) continue;
      const [point, comma] = [readNumber(text, 'point'), readNumber(text, 'comma')];
      if (Number.isNaN(point) !== Number.isNaN(comma)) this.#votes[Number.isNaN(comma) ? 'point' : 'comma']++;
      else if (Number.isNaN(point)) continue;
      else if (GROUPS_BY_COMMA.test(text)) this.#votes.point++;
      else if (this.doubts.has(at)) continue;
      else if (this.#pointMayGroup || text.includes(',')) this.doubts.set(at, { line, text });
    }
  }

  get winner(): Decimal | undefined {
    const { point, comma } = this.#votes;
    if (point + comma === 0) return undefined;
    return comma > point ? 'comma' : 'point';
  }
}
