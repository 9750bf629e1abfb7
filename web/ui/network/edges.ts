import { token } from '../painter.ts';
import type { Layer } from './layers.ts';
import { centreOf } from './layout.ts';

/** A weight that is drawn: the one into `neuron` of `layer`, `from` a neuron of the layer before. */
export interface Edge {
  layer: number;
  neuron: number;
  from: number;
  weight: number;
  /** The width that the largest of weights would have. */
  boldest: number;
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

/** More lines than this are slow to draw and tell nothing, so only the largest weights are drawn. */
const MOST_EDGES = 500;
const SAMPLE = 4096;
/** The weight that is drawn at half strength. */
const HALF_WEIGHT = 1.5;
const DIMMED = 0.15;

/** The size that about `budget` of the weights exceed, judged from a sample. */
function cutoffFor(weights: Float32Array, budget: number): number {
  if (weights.length <= budget) return 0;
  const length = Math.min(SAMPLE, weights.length);
  const stride = weights.length / length;
  const sizes = new Float32Array(length).map((_, at) => Math.abs(weights[Math.floor(at * stride)] ?? 0));
  return sizes.sort()[length - 1 - Math.ceil(budget / stride)] ?? 0;
}

/** The weights between surviving neurons, with the largest last. */
export function listEdges(layers: Layer[], threshold: number): Edge[] {
  const edges: Edge[] = [];
  for (const [at, source] of layers.entries()) {
    const target = layers[at + 1];
    if (!target || source.outgoing.length === 0) continue;
    const least = Math.max(threshold, cutoffFor(source.outgoing, MOST_EDGES / (layers.length - 1)));
    const boldest = Math.min(4.5, Math.max(1.25, Math.min(source.pitch, target.pitch) / 5));
    for (let from = 0; from < source.size; from++) {
      for (let neuron = 0; source.strengths[from] && neuron < target.size; neuron++) {
        const weight = source.outgoing[from * target.size + neuron] ?? 0;
        if (!(Math.abs(weight) > least && target.strengths[neuron])) continue;
        const [y0, y1] = [centreOf(source, from), centreOf(target, neuron)];
        edges.push({ layer: at + 1, neuron, from, weight, boldest, x0: source.x, y0, x1: target.x, y1 });
      }
    }
  }
  return edges.sort((a, b) => Math.abs(a.weight) - Math.abs(b.weight));
}

function curveTo(context: CanvasRenderingContext2D, x0: number, y0: number, x1: number, y1: number) {
  const third = (x1 - x0) / 3;
  context.lineTo(x0, y0);
  context.bezierCurveTo(x0 + third, y0, x1 - third, y1, x1, y1);
}

/** Stands for weights that are not known. */
export function drawRibbons(context: CanvasRenderingContext2D, layers: Layer[]): void {
  context.fillStyle = token('wash');
  for (const [at, from] of layers.entries()) {
    const to = layers[at + 1];
    if (!to || from.outgoing.length > 0) continue;
    context.beginPath();
    curveTo(context, from.x, centreOf(from, 0), to.x, centreOf(to, 0));
    curveTo(context, to.x, centreOf(to, to.size - 1), from.x, centreOf(from, from.size - 1));
    context.fill();
  }
}

/** Colour gives the sign, and width and opacity the size. */
export function drawEdges(
  context: CanvasRenderingContext2D,
  edges: Edge[],
  isLit: (edge: Edge) => boolean,
): void {
  for (const edge of edges) {
    const strength = Math.abs(edge.weight) / (Math.abs(edge.weight) + HALF_WEIGHT);
    context.strokeStyle = token(edge.weight < 0 ? 'negative' : 'positive');
    context.globalAlpha = (0.2 + 0.8 * strength) * (isLit(edge) ? 1 : DIMMED);
    context.lineWidth = 0.6 + (edge.boldest - 0.6) * strength ** 2;
    context.beginPath();
    curveTo(context, edge.x0, edge.y0, edge.x1, edge.y1);
    context.stroke();
  }
}
