/** The largest problems that Prunelab takes on. Each holds on its own, within the memory that there is. */
export const LIMITS = {
  weights: 25_000_000,
  /** Folds times repeats. */
  jobs: 20_000,
  threads: 64,
} as const;
