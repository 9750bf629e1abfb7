import type { ColumnEncoding } from '../data/dataset.ts';
import { widthOf } from '../data/table/inputs.ts';
import type { Model } from '../engine/types.ts';
import { classesOf, type FinalModel, isRescaled } from './final.ts';
import { Graph, TYPES } from './onnx-graph.ts';

const OPERATORS = {
  sigmoid: 'Sigmoid',
  tanh: 'Tanh',
  relu: 'Relu',
  linear: 'Identity',
  softmax: 'Softmax',
} satisfies Record<Model['activation'] | Model['output'], string>;

const storage = (column: ColumnEncoding) => (column.type === 'number' ? column : { offset: 0, unit: 1 });

/** Takes values as the file has them. They are doubles only where a float could not hold some column. */
function addInputs(graph: Graph, columns: ColumnEncoding[]): string {
  const stored = columns.flatMap((column) => Array.from({ length: widthOf(column) }, () => storage(column)));
  if (!columns.some(isRescaled)) return graph.input('inputs', 'float', [stored.length]);
  const each = (key: 'offset' | 'unit') =>
    graph.constant(
      `column_${key}`,
      Float64Array.from(stored, (input) => input[key]),
    );
  const shifted = graph.node('Sub', [graph.input('inputs', 'double', [stored.length]), each('offset')]);
  return graph.node('Cast', [graph.node('Div', [shifted, each('unit')])], { to: TYPES.float });
}

function addNetwork(graph: Graph, inputs: string, { scaler, layers, activation, output }: Model): string {
  let x = graph.node('Where', [graph.node('IsNaN', [inputs]), graph.constant('fill', scaler.fill), inputs]);
  x = graph.node('Sub', [x, graph.constant('offset', scaler.offset)]);
  x = graph.node('Mul', [x, graph.constant('scale', scaler.scale)]);
  for (const [place, { outputs, weights }] of layers.entries()) {
    const matrix = weights.subarray(0, -outputs);
    x = graph.node('Gemm', [
      x,
      graph.constant(`weights_${place + 1}`, matrix, [matrix.length / outputs, outputs]),
      graph.constant(`biases_${place + 1}`, weights.subarray(-outputs)),
    ]);
    x = graph.node(OPERATORS[place < layers.length - 1 ? activation : output], [x]);
  }
  return x;
}

/** y × spread + mean, and back to the units of the file. */
function addValue(graph: Graph, y: string, { network: { scaler }, encoding: { target } }: FinalModel): void {
  const { offset, unit } = storage(target);
  const type = isRescaled(target) ? 'double' : 'float';
  const one = (name: string, value: number) =>
    graph.constant(name, type === 'double' ? Float64Array.of(value) : Float32Array.of(value));
  const cast = graph.node('Cast', [y], { to: TYPES[type] });
  const spread = graph.node('Mul', [cast, one('target_spread', scaler.targetSpread * unit)]);
  const value = graph.node('Add', [spread, one('target_mean', scaler.targetMean * unit + offset)]);
  graph.output('prediction', value, type, [1]);
}

export function writeOnnx(model: FinalModel): Uint8Array<ArrayBuffer> {
  const graph = new Graph();
  const { columns, target } = model.encoding;
  const classes = classesOf(model);
  const y = addNetwork(graph, addInputs(graph, columns), model.network);
  if (target.type === 'number') addValue(graph, y, model);
  else {
    const best = graph.node('ArgMax', [y], { axis: 1, keepdims: 0 });
    graph.output('scores', y, 'float', [classes.length]);
    graph.output(
      'prediction',
      graph.node('Gather', [graph.constant('classes', classes), best]),
      'string',
      [],
    );
  }
  const described = columns.map((column) => ({
    name: column.name,
    ...(column.type === 'category' && { categories: column.categories }),
  }));
  return graph.toModel({ columns: described, target: target.name, classes });
}
