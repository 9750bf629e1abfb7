import { type Dataset, summarize } from '../data/dataset.ts';
import type { Spec } from '../spec/fields.ts';
import { NUMERICS_VERSION } from '../spec/link.ts';
import type { Recorded } from './drive.ts';
import { explain } from './notes.ts';
import type { Metrics, Result } from './types.ts';
import { countWeights } from './workload.ts';

function countClasses({ labels, classNames }: Dataset): number[] {
  const counts = classNames.map(() => 0);
  if (counts.length > 0) for (const label of labels) counts[label] = (counts[label] as number) + 1;
  return counts;
}

function regressionScores({ encoding: { target } }: Dataset, { testRmse, testAccuracy }: Metrics) {
  if (target.type !== 'number' || testRmse === undefined) return {};
  return { rmse: testRmse * target.unit, r2: testAccuracy };
}

export function resultOf(spec: Spec, dataset: Dataset, { recorder, seconds, memoryBytes }: Recorded): Result {
  const { fingerprint, first, last, ...details } = recorder.summary();
  const data = summarize(dataset);
  const classCounts = countClasses(dataset);
  return {
    spec,
    fingerprint,
    seconds,
    data,
    targetName: dataset.encoding.target.name,
    ...last,
    ...regressionScores(dataset, last),
    majorityAccuracy: data.classes > 0 ? Math.max(...classCounts) / data.rows : null,
    totalWeights: countWeights(spec.hidden, data),
    ...details,
    notes: explain({ spec, dataset, classCounts, perFold: details.perFold, first, last }),
    memoryBytes,
    dataHash: dataset.hash,
    numerics: NUMERICS_VERSION,
  };
}
