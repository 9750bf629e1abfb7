// The few messages of onnx.proto that a model needs. The numbers are that file's field numbers.

import { PbfWriter } from 'pbf';

const IR_VERSION = 7;
const OPSET = 13;
const INTEGER_ATTRIBUTE = 2;

export const TYPES = { float: 1, string: 8, double: 11 } as const;

/** A message is a list of fields, each a number, text, bytes or another message. */
type Message = [field: number, value: number | string | Uint8Array | Message][];

function write(message: Message, writer: PbfWriter): void {
  for (const [field, value] of message) {
    if (typeof value === 'number') writer.writeVarintField(field, value);
    else if (typeof value === 'string') writer.writeStringField(field, value);
    else if (value instanceof Uint8Array) writer.writeBytesField(field, value);
    else writer.writeMessage(field, write, value);
  }
}

const repeated = (field: number, values: Message[number][1][]): Message =>
  values.map((value) => [field, value]);

/** Builds a message whose fields each come once. */
const once = (fields: Record<number, Message[number][1]>): Message =>
  Object.entries(fields).map(([field, value]) => [Number(field), value]);

/** A tensor with any number of rows, and then these dimensions. */
function valueInfo(name: string, type: keyof typeof TYPES, dimensions: number[]): Message {
  const shape = repeated(1, [once({ 2: 'rows' }), ...dimensions.map((size) => once({ 1: size }))]);
  return once({ 1: name, 2: once({ 1: once({ 1: TYPES[type], 2: shape }) }) });
}

/** Each method that makes a value returns its name. */
export class Graph {
  readonly #fields: Message = [[2, 'prunelab']];

  input(name: string, type: keyof typeof TYPES, dimensions: number[]): string {
    this.#fields.push([11, valueInfo(name, type, dimensions)]);
    return name;
  }

  output(name: string, value: string, type: keyof typeof TYPES, dimensions: number[]): void {
    this.#fields.push(
      [1, once({ 1: value, 2: name, 4: 'Identity' })],
      [12, valueInfo(name, type, dimensions)],
    );
  }

  constant(
    name: string,
    values: Float32Array | Float64Array | string[],
    dimensions = [values.length],
  ): string {
    const contents: Message = Array.isArray(values)
      ? [[2, TYPES.string], ...repeated(6, values)]
      : once({
          2: values instanceof Float32Array ? TYPES.float : TYPES.double,
          9: new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
        });
    this.#fields.push([5, [...repeated(1, dimensions), ...contents, [8, name]]]);
    return name;
  }

  node(operator: string, inputs: string[], attributes: Record<string, number> = {}): string {
    const name = `${operator}_${this.#fields.length}`;
    const settings = Object.entries(attributes).map(([key, value]) =>
      once({ 1: key, 3: value, 20: INTEGER_ATTRIBUTE }),
    );
    this.#fields.push([1, [...repeated(1, inputs), [2, name], [4, operator], ...repeated(5, settings)]]);
    return name;
  }

  /** The whole file. Each item of the metadata is written as JSON. */
  toModel(metadata: Record<string, unknown>): Uint8Array<ArrayBuffer> {
    const writer = new PbfWriter();
    const head = once({ 1: IR_VERSION, 2: 'prunelab', 7: this.#fields, 8: once({ 2: OPSET }) });
    const items = Object.entries(metadata).map(([key, value]) => once({ 1: key, 2: JSON.stringify(value) }));
    write([...head, ...repeated(14, items)], writer);
    return writer.finish().slice();
  }
}
