import {
  Chart,
  type ChartDataset,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  type Point,
  PointElement,
  type Scale,
} from 'chart.js';
import { token } from '../painter.ts';
import { type Axis, colourOf, DASHES, type Figure, type Line } from './figure.ts';
import { type Overlay, overlayPlugin } from './marks.ts';

Chart.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale, Filler);

/** Every chart gives its y axis this width, so that the epochs line up from one to the next. */
const AXIS_WIDTH = 48;
/** As the last two digits of a hex colour. */
const BAND_OPACITY = '29';

function datasets(line: Line, index: number): ChartDataset<'line', Point[]>[] {
  const colour = token(colourOf(line, index));
  const plain = { borderWidth: 0, pointRadius: 0, fill: false, showLine: true, borderDash: [] };
  const curve = {
    ...plain,
    data: line.points,
    borderColor: colour,
    backgroundColor: colour,
    borderWidth: line.width ?? 2,
    borderDash: DASHES[line.dash ?? 0],
    pointRadius: line.dots ? 2.5 : 0,
    showLine: line.dots !== 'only',
  };
  if (line.points[0]?.low === undefined) return [curve];
  const edge = (end: 'low' | 'high') =>
    line.points.map((point) => ({ x: point.x, y: point[end] ?? point.y }));
  return [
    curve,
    { ...plain, data: edge('high'), fill: '+1', backgroundColor: colour + BAND_OPACITY },
    { ...plain, data: edge('low') },
  ];
}

/** Chart.js ticks a log axis at every digit. A wide one reads better with the powers of ten alone. */
function keepPowersOfTen(axis: Scale) {
  const powers = axis.ticks.filter(({ value }) => Math.abs(Math.log10(value) % 1) < 1e-9);
  if (powers.length >= 3) axis.ticks = powers.map(({ value }) => ({ value }));
}

function scale({ label, untitled, log, whole, format, formatTick = format, ...range }: Axis, isY: boolean) {
  const text = { color: token('ink-soft'), font: { family: token('font'), size: 11 } };
  return {
    ...range,
    type: log ? ('logarithmic' as const) : ('linear' as const),
    title: { ...text, display: !untitled, text: label, padding: 2 },
    grid: { display: isY, color: token('line'), drawTicks: false },
    border: { display: !isY, color: token('line-strong') },
    ticks: {
      ...text,
      padding: 6,
      maxRotation: 0,
      maxTicksLimit: isY && !log ? 6 : 8,
      autoSkipPadding: isY ? 3 : 12,
      includeBounds: isY,
      precision: whole ? 0 : undefined,
      callback: (value: number | string) => formatTick(Number(value)),
    },
    afterBuildTicks: log ? keepPowersOfTen : undefined,
    afterFit(axis: Scale) {
      if (isY) axis.width = Math.max(axis.width, AXIS_WIDTH);
    },
  };
}

/** A figure in Chart.js. Moving the playhead only repaints it, which costs far less than new data. */
export class FigureChart {
  readonly #chart: Chart<'line', Point[]>;
  readonly #overlay: Overlay = { marks: [], upTo: undefined };
  #drawn: Figure | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#chart = new Chart(canvas, {
      type: 'line',
      data: { datasets: [] },
      options: {
        animation: false,
        events: [],
        maintainAspectRatio: false,
        parsing: false,
        layout: { padding: { right: 4, top: 4 } },
        datasets: { line: { borderJoinStyle: 'round', clip: 4 } },
      },
      plugins: [overlayPlugin(this.#overlay)],
    });
  }

  show(figure: Figure, upTo: number | undefined): void {
    Object.assign(this.#overlay, { marks: figure.marks ?? [], upTo });
    if (this.#drawn === figure) {
      this.#chart.draw();
      return;
    }
    this.#drawn = figure;
    // Without parsing, Chart.js takes the points to be in the order of x.
    const fresh = figure.lines.flatMap((line, index) =>
      datasets({ ...line, points: line.points.toSorted((a, b) => a.x - b.x) }, index),
    );
    // Chart.js keeps a data set's elements for as long as it is given the same object.
    const kept = this.#chart.data.datasets;
    this.#chart.data.datasets = fresh.map((dataset, at) => Object.assign(kept[at] ?? {}, dataset));
    this.#chart.options.scales = { x: scale(figure.x, false), y: scale(figure.y, true) };
    this.#chart.update('none');
  }

  destroy(): void {
    this.#chart.destroy();
  }
}
