import { toyInputs } from './toys/inputs.ts';

const FILES = {
  iris: {
    title: 'Iris',
    summary: 'Three species of iris, from four measurements of the flower.',
    creators: 'R. A. Fisher',
    doi: '10.24432/C56C76',
    rows: 150,
    inputs: 4,
    classes: 3,
    downloadBytes: 3716,
    hidden: [15],
  },
  zoo: {
    title: 'Zoo',
    summary: 'Seven kinds of animal, from sixteen traits.',
    creators: 'R. Forsyth',
    doi: '10.24432/C5R59V',
    rows: 101,
    inputs: 16,
    classes: 7,
    downloadBytes: 4785,
    hidden: [25],
  },
  seeds: {
    title: 'Seeds',
    summary: 'Three varieties of wheat, from the shape of the kernel.',
    creators: 'M. Charytanowicz, J. Niewczas, P. Kulczycki, P. Kowalski, S. Łukasik',
    doi: '10.24432/C5H30K',
    rows: 210,
    inputs: 7,
    classes: 3,
    downloadBytes: 10284,
    hidden: [15],
  },
  ionosphere: {
    title: 'Ionosphere',
    summary: 'Good and bad radar returns from the ionosphere.',
    creators: 'V. Sigillito, S. Wing, L. Hutton, K. Baker',
    doi: '10.24432/C5W01B',
    rows: 351,
    inputs: 34,
    classes: 2,
    downloadBytes: 76713,
    hidden: [40],
  },
  wine: {
    title: 'Wine',
    summary: 'Three cultivars, from a chemical analysis of the wine.',
    creators: 'S. Aeberhard, M. Forina',
    doi: '10.24432/C5PC7J',
    rows: 178,
    inputs: 13,
    classes: 3,
    downloadBytes: 12373,
    hidden: [15],
  },
  'breast-cancer': {
    title: 'Breast cancer',
    summary: 'Benign and malignant tumours, from images of cell nuclei.',
    creators: 'W. Wolberg, O. Mangasarian, N. Street, W. Street',
    doi: '10.24432/C5DW2B',
    rows: 569,
    inputs: 30,
    classes: 2,
    downloadBytes: 123865,
    hidden: [25],
  },
  digits: {
    title: 'Digits',
    summary: 'Handwritten digits, 8 × 8 pixels.',
    creators: 'E. Alpaydin, C. Kaynak',
    doi: '10.24432/C50P49',
    rows: 1797,
    inputs: 64,
    classes: 10,
    downloadBytes: 265358,
    image: { width: 8, height: 8 },
    hidden: [40],
  },
  mnist: {
    title: 'MNIST',
    summary: 'Handwritten digits, 28 × 28 pixels.',
    creators: 'Y. LeCun, C. Cortes, C. J. C. Burges',
    rows: 70000,
    inputs: 784,
    classes: 10,
    downloadBytes: 11500000,
    image: { width: 28, height: 28 },
    hidden: [300, 100],
    activation: 'relu',
  },
};
const POINTS = { rows: 400, inputs: 2, classes: 2, downloadBytes: 0, hidden: [12] };
const SURFACE = { ...POINTS, classes: 0 };
/** The 2-D sets, which are generated from the seed. */
const TOYS = {
  circle: { ...POINTS, title: 'Circle', summary: 'A disc inside a ring.' },
  xor: { ...POINTS, title: 'XOR', summary: 'Four quadrants, of which opposite ones share a class.' },
  gaussians: { ...POINTS, title: 'Two Gaussians', summary: 'Two clouds that a straight line can part.' },
  spiral: {
    ...POINTS,
    title: 'Spiral',
    summary: 'Two arms, wound around each other.',
    hidden: [40],
    lambdaScale: 1 / 16,
  },
  plane: { ...SURFACE, title: 'Plane', summary: 'The height of a flat slope.', lambdaScale: 4 },
  hills: {
    ...SURFACE,
    title: 'Hills',
    summary: 'The height of three hills and three hollows.',
    hidden: [32],
    activation: 'tanh',
  },
};
const ENTRIES = { ...FILES, ...TOYS };
export const isToy = (data) => Object.hasOwn(TOYS, data);
export const CATALOG = ENTRIES;
export const DATA_NAMES = Object.keys(ENTRIES);
/** The entry of a built-in data set. A file or a URL has none. */
export function entryOf(data) {
  return Object.hasOwn(CATALOG, data) ? CATALOG[data] : undefined;
}
/** Stands in for the shape of a table that has not been read yet. */
const SMALL_TABLE = { rows: 150, inputs: 4, classes: 3 };
/** The shape of a spec's data, as far as it is known before loading. */
export function expectedShape(spec) {
  if (isToy(spec.data)) return { ...TOYS[spec.data], inputs: toyInputs(spec).length };
  return entryOf(spec.data) ?? SMALL_TABLE;
}
