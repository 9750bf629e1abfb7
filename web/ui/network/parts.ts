import { figure } from '../../format.ts';
import type { Edge } from './edges.ts';
import type { Layer } from './layers.ts';
import { centreOf } from './layout.ts';

/** A neuron, with layer 0 as the inputs. With `from`, it is the weight into it from that neuron; -1 is its bias. */
export interface Part {
  layer: number;
  neuron: number;
  from?: number | undefined;
}

/** How near, in pixels, the pointer must come. */
const REACH = { neuron: 6, edge: 5 };

const clamp = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));

export function exists(layers: Layer[], { layer, neuron, from = -1 }: Part): boolean {
  return neuron < (layers[layer]?.size ?? 0) && from < (layers[layer - 1]?.size ?? 0);
}

/** The neuron at a point, or else the nearest of the drawn weights. */
export function partAt(layers: Layer[], edges: Edge[], x: number, y: number): Part | undefined {
  for (const [at, layer] of layers.entries()) {
    const neuron = clamp(Math.floor((y - layer.top) / layer.pitch), layer.size);
    const distance = Math.hypot(x - layer.x, y - centreOf(layer, neuron));
    if (distance <= layer.radius + REACH.neuron) return { layer: at, neuron };
  }
  let nearest: Part | undefined;
  let least = REACH.edge;
  for (const { layer, neuron, from, x0, y0, x1, y1 } of edges) {
    // An edge is the curve y0 + (y1 − y0)(3t² − 2t³), with t linear in x.
    const t = (x - x0) / (x1 - x0);
    const slope = ((y1 - y0) * 6 * t * (1 - t)) / (x1 - x0);
    const distance = Math.abs(y0 + (y1 - y0) * t * t * (3 - 2 * t) - y) / Math.hypot(1, slope);
    if (t > 0 && t < 1 && distance < least) [nearest, least] = [{ layer, neuron, from }, distance];
  }
  return nearest;
}

const MOVES: Record<string, [layers: number, neurons: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -10],
  PageDown: [0, 10],
};

/** Where a key leads from a neuron, if it is one that moves. */
export function partAfter(layers: Layer[], part: Part, key: string): Part | undefined {
  const move = MOVES[key];
  if (!move) return undefined;
  const layer = clamp(part.layer + move[0], layers.length);
  return { layer, neuron: clamp(part.neuron + move[1], layers[layer]?.size ?? 1) };
}

export function nameOf(layers: Layer[], layer: number, neuron: number): string {
  const { role, names } = layers[layer] as Layer;
  if (role === 'hidden') return `Neuron ${layer}.${neuron + 1}`;
  return names[neuron] ?? `${role === 'inputs' ? 'Input' : 'Output'} ${neuron + 1}`;
}

/** The weight that a part stands for, or a neuron's bias. Undefined where it was not recorded. */
export function weightOf(layers: Layer[], { layer, neuron, from = -1 }: Part): number | undefined {
  const source = layers[layer - 1];
  return source?.outgoing[(from < 0 ? source.size : from) * (layers[layer] as Layer).size + neuron];
}

export function describe(layers: Layer[], part: Part): { name: string; values: string } {
  const { layer, neuron, from = -1 } = part;
  const name = nameOf(layers, layer, neuron);
  const weight = weightOf(layers, part);
  if (from >= 0) {
    return {
      name: `${nameOf(layers, layer - 1, from)} → ${name}`,
      values: `weight ${figure(weight ?? NaN)}`,
    };
  }
  const { role, norms, strengths } = layers[layer] as Layer;
  const norm = norms[neuron];
  if (strengths[neuron] === 0) return { name, values: role === 'inputs' ? 'not used' : 'pruned' };
  const values = [
    norm !== undefined && `outgoing norm ${figure(norm)}`,
    weight !== undefined && `bias ${figure(weight)}`,
  ];
  return { name, values: values.filter(Boolean).join(', ') || (role === 'inputs' ? 'input' : '') };
}
