import type { Shape } from '../data/catalog.ts';
import { InputError } from '../spec/errors.ts';
import { readEvents } from '../spec/events.ts';
import type { FieldName, Spec } from '../spec/fields.ts';
import { formatValue, whole } from '../spec/kinds.ts';
import { LIMITS } from '../spec/limits.ts';
import { countJobs, countWeights } from './workload.ts';

const THREADS = whole(1, LIMITS.threads);

export function checkThreads(threads: unknown): void {
  if (threads === undefined || THREADS.accepts(threads)) return;
  throw new InputError(`threads must be ${THREADS.range}, not "${threads}".`);
}

/** Refuses a spec whose fields are each in range, but do not suit each other or this data. */
export function checkFit(spec: Spec, data: Shape): void {
  const demand = (holds: boolean, name: FieldName, range: string) => {
    if (!holds) throw new InputError(`${name} must be ${range}, not "${formatValue(spec[name])}".`, name);
  };
  const { folds, hidden } = spec;
  demand(folds <= data.rows, 'folds', `${whole(1, data.rows).range}, the rows of this data`);
  const mostRepeats = Math.floor(LIMITS.jobs / countJobs({ ...spec, repeats: 1 }));
  demand(mostRepeats > 0, 'folds', `few enough to make at most ${LIMITS.jobs} networks`);
  demand(spec.repeats <= mostRepeats, 'repeats', `${whole(1, mostRepeats).range} with ${folds} folds`);
  demand(data.classes > 0 || spec.cost === 'squared', 'cost', 'squared for a real-valued target');

  const weights = countWeights(hidden, data);
  if (weights > LIMITS.weights) {
    throw new InputError(`hidden must make at most ${LIMITS.weights} weights, not ${weights}.`, 'hidden');
  }

  const widths = [data.inputs, ...hidden, Math.max(1, data.classes)];
  const eventsFit = readEvents(spec.events).every(({ kind, layer, from, to }) => {
    const layers = kind === 'cut' ? hidden.length : hidden.length + 1;
    return layer < layers && from < (widths[layer] as number) && to < (widths[layer + 1] as number);
  });
  demand(eventsFit, 'events', `about the layers and neurons of this ${widths.join('-')} network`);

  if (spec.task !== 'prune') return;
  const inSearch = 'in a size search';
  demand(hidden.length > 0, 'hidden', `at least one layer ${inSearch}`);
  demand(!['none', 'l2'].includes(spec.penalty), 'penalty', `one that removes neurons ${inSearch}`);
  demand(spec.update === 'proximal', 'update', `proximal ${inSearch}`);
  demand(spec.patience === 0, 'patience', `0 ${inSearch}`);
  demand(spec.events.length === 0, 'events', `none ${inSearch}`);
  const trainRows = data.rows * (folds > 1 ? 1 - 1 / folds : 1 - spec.testShare) * spec.trainShare;
  demand(trainRows >= folds + 2, 'folds', `few enough to split the training rows again ${inSearch}`);
}
