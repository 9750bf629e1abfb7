import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Figure } from '../charts/figure.ts';
import '../charts/plot-view.ts';
import { count, figure } from '../../format.ts';
import type { Scene } from './scene.ts';

const BINS_A_SIDE = 10;

/** The least round number that is no less than x. */
function roundUp(x: number): number {
  const decade = 10 ** Math.floor(Math.log10(x));
  return decade * ([1, 2, 3, 4, 5, 6, 8].find((digit) => digit * decade >= x) ?? 10);
}

/** Exact zeros are counted apart, as their bar would dwarf the rest. */
function tally(weights: Float32Array) {
  let largest = 0;
  for (let at = 0; at < weights.length; at++) largest = Math.max(largest, Math.abs(weights[at] as number));
  const width = roundUp(largest || 1) / BINS_A_SIDE;
  const bins = new Array<number>(2 * BINS_A_SIDE).fill(0);
  let zeros = 0;
  for (let at = 0; at < weights.length; at++) {
    const weight = weights[at] as number;
    const bin = Math.max(0, Math.min(bins.length - 1, Math.floor(weight / width) + BINS_A_SIDE));
    if (weight === 0) zeros++;
    else bins[bin] = (bins[bin] as number) + 1;
  }
  return { bins, width, zeros };
}

function draw(weights: Float32Array) {
  const { bins, width, zeros } = tally(weights);
  const bars = (first: number) =>
    bins.slice(first, first + BINS_A_SIDE).flatMap((height, at) => {
      const start = (first + at - BINS_A_SIDE) * width;
      const end = (first + at + 1 - BINS_A_SIDE) * width;
      return [start, end].map((x) => ({ x, y: height, low: 0, high: height }));
    });
  const reach = width * BINS_A_SIDE;
  const chart: Figure = {
    title: 'Number of weights',
    x: { label: 'Weight', format: (value) => String(Number(figure(value))), min: -reach, max: reach },
    y: { label: 'Weights', untitled: true, format: count, whole: true, min: 0 },
    lines: [
      { label: 'Negative', colour: 'negative', width: 1.5, points: bars(0) },
      { label: 'Positive', colour: 'positive', width: 1.5, points: bars(BINS_A_SIDE) },
    ],
  };
  return html`
    <p class="hint zeros"><b>${count(zeros)} of ${count(weights.length)}</b> weights and biases are exactly zero. The bars show the others.</p>
    <pl-plot .figure=${chart}></pl-plot>
  `;
}

export const histogram = ({ snapshot }: Scene) => html`${guard([snapshot], () => draw(snapshot.weights))}`;
