import type { Frame } from '../../engine/types.ts';
import { count, figure, tick } from '../../format.ts';
import type { Line } from './figure.ts';
import { type Plot, timeline } from './plots.ts';

/** A wider network is drawn by an even sample of its neurons. */
const MOST_LINES = 48;
const MOST_BOLD_LINES = 25;
const LOWEST_FLOOR = 1e-6;

const SURVIVING = { label: 'Surviving', colour: 'series-first' };
const PRUNED = { label: 'Pruned', colour: 'series-pruned' };

const NO_NORMS = new Float32Array();

/** Each hidden neuron's outgoing norm in one fold. A log axis has no zero, so a pruned neuron's line ends at its floor. */
export const normsPlot: Plot = (recording, fold, shown) => {
  const { spec, frames } = recording;
  const { threshold } = spec;
  const floor = 10 ** Math.floor(Math.log10(Math.max(LOWEST_FLOOR, threshold / 2)));
  const normsOf = (frame: Frame | undefined) => frame?.snapshots[fold]?.norms ?? NO_NORMS;
  const countSurviving = (frame: Frame) => normsOf(frame).filter((norm) => norm > threshold).length;

  const now = normsOf(shown);
  const names = spec.hidden.flatMap((width, layer) =>
    Array.from({ length: width }, (_, at) => `Neuron ${layer + 1}.${at + 1}`),
  );
  const drawn = Math.min(MOST_LINES, now.length);
  const lines = Array.from({ length: drawn }, (_, at): Line => {
    const neuron = Math.floor((at * now.length) / drawn);
    const points = frames.map((frame) => ({
      x: frame.epoch,
      y: Math.max(floor, normsOf(frame)[neuron] ?? 0),
    }));
    const survives = (now[neuron] ?? 0) > threshold;
    return {
      ...(survives ? SURVIVING : PRUNED),
      width: survives && drawn <= MOST_BOLD_LINES ? 2 : 1,
      label: names[neuron] ?? '',
      points: points.slice(0, points.findLastIndex(({ y }) => y > floor) + 2),
    };
  });

  const { x, marks } = timeline(recording);
  if (threshold > floor) marks.push({ axis: 'y', at: threshold, label: 'threshold' });
  return {
    figure: {
      title: drawn < now.length ? `Norms of ${drawn} of the neurons` : 'Neuron norms',
      x,
      y: {
        label: 'Outgoing norm',
        untitled: true,
        log: true,
        min: floor,
        suggestedMax: 10,
        format: (norm) => (norm > floor ? figure(norm) : `≤ ${tick(floor)}`),
        formatTick: tick,
      },
      lines,
      marks,
    },
    suits: (frame) => normsOf(frame).every((norm, at) => norm > threshold === (now[at] ?? 0) > threshold),
    readings: [
      { ...SURVIVING, read: (frame) => count(countSurviving(frame)) },
      { ...PRUNED, read: (frame) => count(normsOf(frame).length - countSurviving(frame)) },
    ],
  };
};
