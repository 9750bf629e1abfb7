export interface FigurePoint {
  x: number;
  y: number;
  /** The ends of a band around the line. */
  low?: number | undefined;
  high?: number | undefined;
}

export interface Line {
  label: string;
  points: FigurePoint[];
  /** The name of a colour token. By default each line takes the next of `series-1` to `series-8`. */
  colour?: string;
  /** A dash pattern from `DASHES`, so that lines differ by more than colour. 0 is solid. */
  dash?: number;
  width?: number;
  /** Marks each point, with the line or without it. */
  dots?: 'also' | 'only';
}

export interface Axis {
  label: string;
  /** Leaves the label to the table, where the figure's title already says it. */
  untitled?: boolean;
  /** Writes a value in the table, and on the axis if there is no `formatTick`. */
  format(value: number): string;
  formatTick?(value: number): string;
  log?: boolean;
  reverse?: boolean;
  /** Ticks at whole numbers only. */
  whole?: boolean;
  /** An end that is left out follows the data. */
  min?: number | undefined;
  max?: number | undefined;
  suggestedMin?: number | undefined;
  suggestedMax?: number | undefined;
}

/** A labelled rule across the chart, or with `to`, a shaded stretch of x. */
export interface Mark {
  axis: 'x' | 'y';
  at: number;
  to?: number;
  label: string;
}

/** All that a chart shows, as plain data. */
export interface Figure {
  title: string;
  x: Axis;
  y: Axis;
  lines: Line[];
  marks?: Mark[];
}

const PALETTE_SIZE = 8;

export const DASHES = [[], [5, 3], [1.5, 3], [9, 3, 2, 3]];

/** The token of the palette's nth colour, from 0. */
export const seriesColour = (index: number) => `series-${(index % PALETTE_SIZE) + 1}`;

export const colourOf = (line: Line, index: number) => line.colour ?? seriesColour(index);
