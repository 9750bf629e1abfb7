import {
  Chart,
  type ChartDataset,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  type Point,
  PointElement,
} from 'chart.js';
import type { Frame } from '../../engine/types.ts';
import type { Spec } from '../../spec/fields.ts';
import { count, totalEpochs } from '../format.ts';
import { token } from '../painter.ts';
import type { Plot, Series } from './plots.ts';
import { type Marks, timeline } from './timeline.ts';

Chart.register(LineController, LineElement, PointElement, LinearScale, Filler);

/** Every chart gives its axis this width, so that the epochs line up from one to the next. */
const AXIS_WIDTH = 48;
const FONT_SIZE = 12;

/** The mean as a line, over a band from the lowest fold to the highest. */
function datasets({ metric, style }: Series, frames: readonly Frame[]): ChartDataset<'line', Point[]>[] {
  const points = (of: 'mean' | 'min' | 'max') =>
    frames.map((frame) => ({ x: frame.epoch, y: frame[of][metric] }));
  return [
    {
      data: points('mean'),
      borderColor: token(`series-${style}`),
      borderWidth: style === 'first' ? 2 : 1.5,
      borderDash: style === 'first' ? [] : [4, 3],
    },
    { data: points('max'), borderWidth: 0, fill: '+1', backgroundColor: token(`band-${style}`) },
    { data: points('min'), borderWidth: 0 },
  ];
}

function scales(plot: Plot, spec: Spec) {
  const ticks = { color: token('ink-soft'), font: { family: token('font'), size: FONT_SIZE }, padding: 6 };
  const total = plot.total && Math.max(1, plot.total(spec));
  return {
    x: {
      type: 'linear' as const,
      min: 0,
      max: totalEpochs(spec),
      grid: { display: false },
      border: { color: token('line-strong') },
      ticks: {
        ...ticks,
        padding: 0,
        maxRotation: 0,
        maxTicksLimit: 8,
        includeBounds: false,
        callback: (epoch: number | string) => (epoch === 0 ? 'epoch 0' : count(Number(epoch))),
      },
    },
    y: {
      type: 'linear' as const,
      max: total,
      ...plot.range,
      grid: { color: token('line'), drawTicks: false },
      border: { display: false },
      ticks: {
        ...ticks,
        maxTicksLimit: 6,
        precision: total === undefined ? undefined : 0,
        callback: (value: number | string) => plot.formatTick(Number(value)),
      },
      afterFit(axis: { width: number }) {
        axis.width = Math.max(axis.width, AXIS_WIDTH);
      },
    },
  };
}

/** A Chart.js chart of one plot. Moving through the run only repaints it, which costs far less than new data. */
export class EpochChart {
  readonly #chart: Chart<'line', Point[]>;
  readonly #marks: Marks = { epoch: 0, refitFrom: undefined };
  #drawn: { spec: Spec; frames: readonly Frame[] } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#chart = new Chart(canvas, {
      type: 'line',
      data: { datasets: [] },
      options: {
        animation: false,
        events: [],
        maintainAspectRatio: false,
        parsing: false,
        normalized: true,
        layout: { padding: { right: 4 } },
        datasets: { line: { pointRadius: 0, borderJoinStyle: 'round', clip: 2 } },
      },
      plugins: [timeline(this.#marks)],
    });
  }

  show(plot: Plot, spec: Spec, frames: readonly Frame[], epoch: number): void {
    this.#marks.epoch = epoch;
    this.#marks.refitFrom = spec.refitEpochs > 0 ? spec.epochs : undefined;
    if (this.#drawn?.spec === spec && this.#drawn.frames === frames) {
      this.#chart.draw();
      return;
    }
    this.#drawn = { spec, frames };
    const fresh = plot.series.flatMap((series) => datasets(series, frames));
    // Chart.js keeps a data set's elements for as long as it is given the same object.
    const kept = this.#chart.data.datasets;
    this.#chart.data.datasets = fresh.map((dataset, at) => Object.assign(kept[at] ?? {}, dataset));
    this.#chart.options.scales = scales(plot, spec);
    this.#chart.update('none');
  }

  destroy(): void {
    this.#chart.destroy();
  }
}
