import { html, noChange, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CanvasView } from '../components/canvas-view.ts';
import { dataTable } from '../components/data-table.ts';
import { given } from '../components/view.ts';
import { colourOf, DASHES, type Figure, type Line } from './figure.ts';
import { FigureChart } from './figure-chart.ts';

/** Nobody listens to more of a table than this. */
const MOST_ROWS = 21;
const MOST_COLUMNS = 16;

/** A sample of a line's colour and dash, to stand before its name. */
export function swatch(line: Pick<Line, 'colour' | 'dash' | 'dots'>, index = 0) {
  const shape =
    line.dots === 'only'
      ? svg`<circle cx="9" cy="4" r="2"></circle>`
      : svg`<path d="M0 4h18" stroke-dasharray=${DASHES[line.dash ?? 0]?.join() || 'none'}></path>`;
  return html`<svg class="swatch" viewBox="0 0 18 8" stroke="var(--${colourOf(line as Line, index)})" aria-hidden="true">${shape}</svg>`;
}

export function legend({ lines }: Figure) {
  return html`<ul class="legend">${lines.map((line, at) => html`<li>${swatch(line, at)}${line.label}</li>`)}</ul>`;
}

function table({ title, x, y, lines }: Figure) {
  const listed = lines.slice(0, MOST_COLUMNS);
  const values = listed.map(({ points }) => new Map(points.map((point) => [point.x, point.y])));
  const all = [...new Set(values.flatMap((line) => [...line.keys()]))].sort((a, b) => a - b);
  if (all.length === 0) return null;
  const stride = Math.ceil(all.length / MOST_ROWS);
  const places = all.filter((_, at) => at % stride === 0 || at === all.length - 1);
  const cell = (value: number | undefined) => (value === undefined ? '–' : y.format(value));
  return dataTable({
    caption: title,
    columns: [x.label, ...listed.map(({ label }) => label)],
    rows: places.map((place) => [x.format(place), ...values.map((line) => cell(line.get(place)))]),
    hidden: true,
  });
}

/**
 * A themed chart, with its table for screen readers: `<pl-plot .figure=${figure}>`. It is redrawn for each
 * new figure object, so keep the object while its data stands. It fills its flex parent, and is 12rem at least.
 */
class PlotView extends CanvasView {
  static override properties = given('figure', 'upTo', 'busy');
  declare figure: Figure;
  /** Hides the curves beyond this x. */
  declare upTo: number | undefined;
  /** Leaves the table as it is while the data changes many times a second. */
  declare busy: boolean | undefined;

  #chart: FigureChart | undefined;

  protected override render() {
    const { figure, busy } = this;
    return html`
      <canvas role="img" aria-label="${figure.title} against ${figure.x.label.toLowerCase()}"></canvas>
      ${guard([figure, busy], () => (busy ? noChange : table(figure)))}
    `;
  }

  protected override draw(canvas: HTMLCanvasElement) {
    this.#chart ??= new FigureChart(canvas);
    this.#chart.show(this.figure, this.upTo);
  }

  protected override discard() {
    this.#chart?.destroy();
    this.#chart = undefined;
  }
}

customElements.define('pl-plot', PlotView);
