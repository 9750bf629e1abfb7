import { token } from '../painter.ts';
import type { Layer } from './layers.ts';
import { centreOf } from './layout.ts';

/** More lines than this are slow to draw and tell nothing, so only the largest weights are drawn. */
const MOST_EDGES = 700;
const SAMPLE = 4096;
/** Lines of one sign and level are stroked together. */
const LEVELS = 8;
/** The weight that is drawn at half strength. */
const HALF_WEIGHT = 1.5;

/** The size that about `budget` of the weights exceed, judged from a sample. */
function cutoffFor(weights: Float32Array, budget: number): number {
  if (weights.length <= budget) return 0;
  const length = Math.min(SAMPLE, weights.length);
  const stride = weights.length / length;
  const sizes = new Float32Array(length).map((_, at) => Math.abs(weights[Math.floor(at * stride)] ?? 0));
  return sizes.sort()[length - 1 - Math.ceil(budget / stride)] ?? 0;
}

function drawWeights(context: CanvasRenderingContext2D, from: Layer, to: Layer, least: number) {
  const paths = Array.from({ length: 2 * LEVELS }, () => new Path2D());
  for (let source = 0; source < from.size; source++) {
    if (!from.strengths[source]) continue;
    for (let target = 0; target < to.size; target++) {
      const weight = from.outgoing[source * to.size + target] ?? 0;
      const size = Math.abs(weight);
      if (!(size > least && to.strengths[target])) continue;
      const level = Math.min(LEVELS - 1, Math.floor((LEVELS * size) / (size + HALF_WEIGHT)));
      const path = paths[2 * level + Number(weight < 0)];
      path?.moveTo(from.x, centreOf(from, source));
      path?.lineTo(to.x, centreOf(to, target));
    }
  }
  const boldest = Math.min(3.5, Math.max(1.25, Math.min(from.pitch, to.pitch) / 6));
  for (const [at, path] of paths.entries()) {
    const strength = (Math.floor(at / 2) + 1) / LEVELS;
    context.strokeStyle = token(at % 2 ? 'negative' : 'positive');
    context.globalAlpha = 0.15 + 0.8 * strength;
    context.lineWidth = 0.5 + (boldest - 0.5) * strength ** 2;
    context.stroke(path);
  }
}

/** Stands for weights that are not known. */
function drawRibbon(context: CanvasRenderingContext2D, from: Layer, to: Layer) {
  context.globalAlpha = 1;
  context.fillStyle = token('wash');
  context.beginPath();
  context.moveTo(from.x, centreOf(from, 0));
  context.lineTo(to.x, centreOf(to, 0));
  context.lineTo(to.x, centreOf(to, to.size - 1));
  context.lineTo(from.x, centreOf(from, from.size - 1));
  context.fill();
}

/** Draws the weights between surviving neurons: colour for the sign, width and opacity for the size. */
export function drawEdges(context: CanvasRenderingContext2D, layers: Layer[], threshold: number): void {
  const budget = MOST_EDGES / (layers.length - 1);
  for (const [at, from] of layers.entries()) {
    const to = layers[at + 1];
    if (!to) break;
    if (from.outgoing.length === 0) drawRibbon(context, from, to);
    else drawWeights(context, from, to, Math.max(threshold, cutoffFor(from.outgoing, budget)));
  }
}
