import type { CommonMetric, Frame, Search } from '../../engine/types.ts';
import { countWeights } from '../../engine/workload.ts';
import { count, figure, scoring, tick } from '../../format.ts';
import { readEvents } from '../../spec/events.ts';
import { frameOfSize, totalEpochs, totalNeurons, trainEpochs } from '../format.ts';
import { shapeOf } from '../state/datasets.ts';
import type { Recording } from '../state/training.ts';
import type { Axis, Figure, Line, Mark } from './figure.ts';

/** An entry of a legend, which reads out the frame on show. */
export interface Reading extends Pick<Line, 'label' | 'colour' | 'dash'> {
  read(frame: Frame): string;
}

/** A chart of a run against epoch. */
export type Plot = (
  recording: Recording,
  fold: number,
  shown: Frame | undefined,
) => {
  figure: Figure;
  readings: Reading[];
  /** For a figure that depends on the frame on show: whether it will do for another. */
  suits?(frame: Frame | undefined): boolean;
};

type Series = Omit<Line, 'points'> & { metric: CommonMetric };

const EVENT_LABELS = { lambda: 'λ', rate: 'η', cut: 'cut', weight: 'edit' };

export const epochAxis = (max: number): Axis => ({
  label: 'Epoch',
  untitled: true,
  min: 0,
  max,
  format: tick,
  formatTick: (epoch) => (epoch === 0 ? 'epoch 0' : tick(epoch)),
});

/** The axis of epochs, with the refit shaded and each intervention marked. */
export function timeline({ spec, frames }: Recording): { x: Axis; marks: Mark[] } {
  const [refitFrom, end] = [trainEpochs(spec, frames), totalEpochs(spec, frames)];
  const marks: Mark[] = end > refitFrom ? [{ axis: 'x', at: refitFrom, to: end, label: 'refit' }] : [];
  for (const { epoch, kind } of readEvents(spec.events)) {
    if (epoch < end) marks.push({ axis: 'x', at: epoch, label: EVENT_LABELS[kind] });
  }
  return { x: epochAxis(end), marks };
}

/** R² has no floor, and a bad start would flatten the rest of its curve. */
export function scoreAxis(classes: number): Axis {
  const { name, format } = scoring(classes);
  const axis = { label: name, untitled: true, format, max: 1 };
  if (classes === 0) return { ...axis, min: -0.5, formatTick: tick };
  return { ...axis, suggestedMin: 0.5, formatTick: (share) => `${count(share * 100)}%` };
}

export const countAxis = (label: string, max?: number): Axis => ({
  label,
  untitled: true,
  format: count,
  whole: true,
  min: 0,
  max: max && Math.max(1, max),
  suggestedMax: 1,
});

export const COST_AXIS: Axis = { label: 'Cost', untitled: true, format: figure, formatTick: tick, min: 0 };

/** Each mean is a line, over a band from the lowest fold to the highest. */
function ofMetrics(recording: Recording, y: Axis, series: Series[], suffix = ''): ReturnType<Plot> {
  const lines = series.map(({ metric, ...line }) => ({
    ...line,
    points: recording.frames.map(({ epoch, mean, min, max }) => ({
      x: epoch,
      y: mean[metric],
      low: min[metric],
      high: max[metric],
    })),
  }));
  return {
    figure: { title: y.label, ...timeline(recording), y, lines },
    readings: series.map((one) => ({ ...one, read: ({ mean }) => y.format(mean[one.metric]) + suffix })),
  };
}

const heldOutAndTraining = (heldOut: CommonMetric, training: CommonMetric): Series[] => [
  { metric: heldOut, label: 'Held out', colour: 'series-first' },
  { metric: training, label: 'Training', colour: 'series-second', dash: 1, width: 1.5 },
];

const ofCount = (recording: Recording, title: string, metric: CommonMetric, total: number) =>
  ofMetrics(
    recording,
    countAxis(title, total),
    [{ metric, label: 'Mean', colour: 'series-first' }],
    ` of ${count(total)}`,
  );

/** A search is judged by the refit of each size. Its path is under a heavy λ, and can score far lower. */
function ofSearch(run: Recording, y: Axis, { points: sizes, smallest }: Search): ReturnType<Plot> {
  const before: Series = {
    metric: 'testAccuracy',
    label: 'Before refit',
    colour: 'series-second',
    dash: 1,
    width: 1.5,
  };
  const { figure, readings } = ofMetrics(run, y, [before]);
  const points = sizes.map(({ size, testAccuracy }) => ({
    x: run.frames[frameOfSize(run.frames, size)]?.epoch ?? 0,
    y: testAccuracy,
  }));
  const picked = points[sizes.findIndex(({ size }) => size === smallest)];
  const read = ({ epoch }: Frame) => {
    // Several sizes can fall on one frame.
    const point = picked?.x === epoch ? picked : points.findLast(({ x }) => x <= epoch);
    return point ? y.format(point.y) : '';
  };
  const refitted = { label: 'Held out', colour: 'series-first' } as const;
  return {
    figure: { ...figure, lines: [{ ...refitted, points, dots: 'also' }, ...figure.lines] },
    readings: [{ ...refitted, read }, ...readings],
  };
}

function ofScore(run: Recording) {
  const y = scoreAxis(shapeOf(run.spec).classes);
  const search = run.result?.search;
  return search
    ? ofSearch(run, y, search)
    : ofMetrics(run, y, heldOutAndTraining('testAccuracy', 'trainAccuracy'));
}

export const PLOTS = {
  neurons: (run) => ofCount(run, 'Pruned neurons', 'prunedNeurons', totalNeurons(run.spec)),
  weights: (run) =>
    ofCount(run, 'Pruned weights', 'prunedWeights', countWeights(run.spec.hidden, shapeOf(run.spec))),
  accuracy: ofScore,
  cost: (run) => ofMetrics(run, COST_AXIS, heldOutAndTraining('testCost', 'trainCost')),
} satisfies Record<string, Plot>;
