// What the size search and the sweep of λ share: a chart and a table in which every point opens as a run.

import { Chart } from 'chart.js';
import { html } from 'lit';
import { survivingWeights } from '../../engine/metrics.ts';
import type { Metrics, Result } from '../../engine/types.ts';
import type { Spec } from '../../spec/fields.ts';
import type { Figure } from '../charts/figure.ts';
import '../charts/plot-view.ts';
import { count } from '../../format.ts';
import { dataTable } from '../components/data-table.ts';
import type { Store } from '../state/store.ts';
import './error-bars.ts';
import { scoreOf } from './figures.ts';

export interface Stop {
  /** Where it is on the chart. */
  x: number;
  label: string;
  remark?: string;
  metrics: Metrics & { standardError: number };
  /** Undefined if it may not be opened. */
  spec: Spec | undefined;
}

export const ifOpenable = ({ rules }: Store, spec: Spec) => (rules.mayOpen(spec) ? spec : undefined);

export function openRun(store: Store, spec: Spec): void {
  store.open(spec);
  if (store.training.status === 'waiting') store.run();
  scrollTo(0, 0);
}

function nearest(stops: Stop[], { target, offsetX }: MouseEvent): Stop | undefined {
  const axis = target instanceof HTMLCanvasElement ? Chart.getChart(target)?.scales.x : undefined;
  if (!axis) return undefined;
  const distance = ({ x }: Stop) => Math.abs(axis.getPixelForValue(x) - offsetX);
  return stops.toSorted((a, b) => distance(a) - distance(b))[0];
}

export function plot(figure: Figure, hint: string, stops: Stop[] = [], open?: (spec: Spec) => void) {
  const onClick = (event: MouseEvent) => {
    const stop = nearest(stops, event);
    if (stop?.spec) open?.(stop.spec);
  };
  return html`
    <div class="curve">
      <h3>${figure.title} <span class="hint">${hint}</span></h3>
      <pl-plot .figure=${figure} ?data-opens=${stops.some(({ spec }) => spec)} @click=${onClick}></pl-plot>
    </div>
  `;
}

export function stopTable(
  caption: string,
  heading: string,
  result: Result,
  stops: Stop[],
  open: (spec: Spec) => void,
) {
  const { name, format } = scoreOf(result);
  const table = dataTable({
    caption,
    columns: [heading, `Held-out ${name}`, 'Neurons', 'Weights'],
    rows: stops.map(({ label, remark, metrics, spec }) => [
      html`${spec ? html`<button aria-label="Open ${label} as a run" @click=${() => open(spec)}>${label}</button>` : label} <b>${remark}</b>`,
      `${format(metrics.testAccuracy)} ± ${format(metrics.standardError)}`,
      count(metrics.survivingNeurons),
      count(survivingWeights(result, metrics)),
    ]),
  });
  return html`<details class="stops"><summary>${caption}</summary>${table}</details>`;
}
