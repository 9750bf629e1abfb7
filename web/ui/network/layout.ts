import type { Dataset } from '../../data/dataset.ts';

/** Where one layer stands in the diagram, in CSS pixels. */
export interface Column {
  role: 'inputs' | 'hidden' | 'classes';
  size: number;
  x: number;
  top: number;
  /** The height that each neuron has. */
  pitch: number;
  radius: number;
  /** Too wide for a circle each. */
  isStrip: boolean;
  names: readonly string[];
  /** One for each neuron, cut to fit; none where there is no room for them. */
  labels: string[];
}

export interface Size {
  width: number;
  height: number;
}

export const CAPTION_HEIGHT = 24;
export const LABEL_GAP = 6;
const MOST_PITCH = { named: 72, hidden: 44 };
const LEAST_PITCH = { circle: 7.5, label: 9 };
const MOST_RADIUS = 10;
const LEAST_MARGIN = 36;
const LETTER_WIDTH = 6.6;
/** The share of the width that the names on one side may take. */
const LABEL_SHARE = 0.3;

export const centreOf = (column: Column, neuron: number) => column.top + (neuron + 0.5) * column.pitch;

function fitLabels(names: readonly string[], width: number): string[] {
  const letters = Math.max(3, Math.floor((width * LABEL_SHARE - MOST_RADIUS - LABEL_GAP) / LETTER_WIDTH));
  return names.map((name) => (name.length > letters ? `${name.slice(0, letters - 1)}…` : name));
}

function marginFor(column: Column | undefined): number {
  const letters = Math.max(0, ...(column?.labels ?? []).map((label) => label.length));
  return Math.max(LEAST_MARGIN, letters * LETTER_WIDTH + MOST_RADIUS + LABEL_GAP);
}

/** Places layers of the given sizes, inputs first, from left to right. */
export function layOut(
  sizes: readonly number[],
  names: Dataset | undefined,
  { width, height }: Size,
): Column[] {
  const room = height - CAPTION_HEIGHT;
  const gaps = sizes.length - 1;
  const outputNames = names?.classNames.length === 0 ? [names.encoding.target.name] : names?.classNames;
  const columns = sizes.map((size, at): Column => {
    const role = at === 0 ? 'inputs' : at === gaps ? 'classes' : 'hidden';
    const named = { inputs: names?.inputNames, hidden: undefined, classes: outputNames }[role];
    const spaced = named?.map((name) => name.replaceAll('_', ' ')) ?? [];
    const pitch = Math.min(room / size, role === 'hidden' ? MOST_PITCH.hidden : MOST_PITCH.named);
    const isStrip = pitch < LEAST_PITCH.circle;
    return {
      role,
      size,
      x: 0,
      top: CAPTION_HEIGHT + (room - pitch * size) / 2,
      pitch,
      radius: Math.min(MOST_RADIUS, isStrip ? Infinity : pitch * 0.42, width / gaps / 6),
      isStrip,
      names: spaced,
      labels: pitch >= LEAST_PITCH.label ? fitLabels(spaced, width) : [],
    };
  });
  const left = marginFor(columns[0]);
  const span = width - left - marginFor(columns.at(-1));
  return columns.map((column, at) => ({ ...column, x: left + (span * at) / gaps }));
}
