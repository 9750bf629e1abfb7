/** The largest problems that Prunelab takes on. Each holds on its own, within the memory that there is. */
export const LIMITS = {
  weights: 25_000_000,
  /** Folds times repeats. */
  jobs: 20_000,
  threads: 64,
  /** A data file, both as it is given and once it is unpacked. */
  fileBytes: 250_000_000,
  lineCharacters: 2_000_000,
  rows: 2_000_000,
  columns: 20_000,
  /** Counted after one-hot encoding. */
  inputs: 20_000,
  classes: 2_000,
  /** Rows times columns, and rows times inputs: 400 MB of floats, which leaves a 2 GB memory room to train. */
  cells: 100_000_000,
  /** Rows times columns in a workbook, which is held whole while it is read. */
  workbookCells: 20_000_000,
  /** A packed table in a link. An address bar shows about 32,000 characters. */
  linkTableCharacters: 30_000,
} as const;
