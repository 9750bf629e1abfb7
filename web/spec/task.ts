// What carries over between an ordinary run and a size search.

import type { Choices, FieldName, Spec } from './fields.ts';

/** A search sets λ and its course itself. */
export const PATH: FieldName[] = [
  'lambda',
  'rampEpochs',
  'rampStart',
  'epochs',
  'steps',
  'refitEpochs',
  'keepNeurons',
];

/** A preset tunes these for its own λ and update, which a search does not use. */
const METHOD: FieldName[] = [
  'optimizer',
  'learningRate',
  'incomingL2',
  'penalizeBias',
  'errorScale',
  'threshold',
  'outputRateCap',
];

function without(choices: Choices, names: FieldName[]): Choices {
  return Object.fromEntries(Object.entries(choices).filter(([name]) => !names.includes(name as FieldName)));
}

/** The fields whose values a search cannot work with. */
function unsearchable({ hidden, penalty, update, patience, events }: Choices): FieldName[] {
  const faults = {
    hidden: hidden?.length === 0,
    penalty: penalty === 'none' || penalty === 'l2',
    update: update === 'subgradient',
    patience,
    events: events?.length,
  };
  return (Object.keys(faults) as (keyof typeof faults)[]).filter((name) => faults[name]);
}

export function presetForSearch(preset: Choices): Choices {
  return without(preset, [...PATH, ...METHOD, ...unsearchable(preset), 'scaleOnAllRows']);
}

/**
 * The choices behind `spec` that survive a change. Going into or out of a search resets the course of λ, and
 * a change that a search cannot take ends it.
 */
export function choicesForTask(spec: Spec, choices: Choices, change: Choices): Choices {
  const unfit = unsearchable(change).length > 0 || Boolean(change.keepNeurons);
  const task = change.task ?? (unfit ? 'train' : spec.task);
  if (change.task === 'train' && spec.keepNeurons > 0) return without(choices, PATH);
  if (task === spec.task) return choices;
  const unsuited = unsearchable(choices);
  // A rate that was set by hand suited the method that goes.
  const stale = unsuited.includes('update') ? METHOD : [];
  return without(choices, ['task', ...PATH, ...unsuited, ...stale]);
}

/** A run that stops at some size is one point of a size search, so it takes the same path of rising λ. */
export const followsPath = (spec: Spec) => spec.task === 'prune' || spec.keepNeurons > 0;

/** One size of a search as an ordinary run, which comes to the same figures. */
export const pointSpec = (search: Spec, size: number): Spec => ({
  ...search,
  task: 'train',
  keepNeurons: size,
});

/**
 * The `inputPenalty` behind the switch that drops columns. More drops more, but can starve a hard problem. A
 * search can afford more, as it stops before λ does harm.
 */
export const INPUT_PRUNING: Record<Spec['task'], number> = { train: 0.5, prune: 1 };
