// The figures that the two papers print. Nothing here is ours.

/** The columns of the group Lasso paper's tables. Accuracies are fractions. */
export interface TableFigures {
  prunedWeights: number;
  prunedNeurons: number;
  gradientNorm: number;
  trainAccuracy: number;
  testAccuracy: number;
}

export const METHODS = [
  { method: 'BG', label: 'No penalty', penalty: 'none' },
  { method: 'BGLasso', label: 'Lasso', penalty: 'lasso' },
  { method: 'BGGLasso', label: 'Group Lasso', penalty: 'group-lasso' },
] as const;

export type Method = (typeof METHODS)[number];

export interface PublishedTable {
  table: number;
  /** The figure that overlays its three methods. */
  figure: number;
  data: string;
  hidden: number;
  /** In the order of `METHODS`. */
  rows: TableFigures[];
}

const row = (weights: number, neurons: number, norm: number, train: number, test: number): TableFigures => ({
  prunedWeights: weights,
  prunedNeurons: neurons,
  gradientNorm: norm,
  trainAccuracy: train,
  testAccuracy: test,
});

/** Alemu, Wu and Zhao, Symmetry 10(10):525, 2018. */
export const TABLES: readonly PublishedTable[] = [
  {
    table: 2,
    figure: 5,
    data: 'iris',
    hidden: 15,
    rows: [row(0, 0, 0.01, 0.985, 0.98), row(53.2, 0, 0.06, 0.978, 0.933), row(18.4, 6, 0.02, 0.983, 0.973)],
  },
  {
    table: 3,
    figure: 6,
    data: 'zoo',
    hidden: 25,
    rows: [
      row(0, 0, 0.02, 0.998, 0.931),
      row(314.4, 0, 0.2, 0.866, 0.793),
      row(47.8, 6.8, 0.03, 0.936, 0.871),
    ],
  },
  {
    table: 4,
    figure: 7,
    data: 'seeds',
    hidden: 15,
    rows: [
      row(0, 0, 0.02, 0.925, 0.914),
      row(101.6, 0, 0.06, 0.895, 0.891),
      row(24.6, 8.2, 0.04, 0.917, 0.909),
    ],
  },
  {
    table: 5,
    figure: 8,
    data: 'ionosphere',
    hidden: 40,
    rows: [
      row(0, 0, 0.02, 0.988, 0.92),
      row(1327.8, 0, 0.09, 0.94, 0.889),
      row(45.6, 22.8, 0.04, 0.971, 0.914),
    ],
  },
  {
    table: 6,
    figure: 9,
    data: 'ionosphere',
    hidden: 49,
    rows: [
      row(0, 0, 0.02, 0.98, 0.909),
      row(1646.4, 0, 0.1, 0.945, 0.898),
      row(60.4, 30.2, 0.05, 0.969, 0.9),
    ],
  },
];

/** The contraction paper's test errors under each cost, by the preset that sets the experiment up. */
export const TEST_ERRORS = {
  'mnist-300-100': { squared: 0.0305, contraction: 0.0259 },
  'mnist-500-150': { squared: 0.0295, contraction: 0.02 },
  'mnist-1000': { squared: 0.045, contraction: 0.0279 },
  notmnist: { squared: 0.062, contraction: 0.04 },
} as const;

export type Experiment = keyof typeof TEST_ERRORS;
export const EXPERIMENTS = Object.keys(TEST_ERRORS) as Experiment[];
export const isExperiment = (name: string): name is Experiment => Object.hasOwn(TEST_ERRORS, name);
