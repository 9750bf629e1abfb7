import type { ColumnEncoding, Encoding } from '../data/dataset.ts';
import { widthOf } from '../data/table/inputs.ts';
import type { Layer, Model, Scaler } from '../engine/types.ts';
import { InputError } from '../spec/errors.ts';
import { FIELDS } from '../spec/fields.ts';
import { type Kind, oneOf, real, whole, yesOrNo } from '../spec/kinds.ts';
import { LIMITS } from '../spec/limits.ts';
import { classesOf, type FinalModel } from './final.ts';
import { checksumOf, MODEL_FORMAT, MODEL_VERSION } from './json.ts';

const FLOAT = real(-3.4028235e38, 3.4028235e38);
const DOUBLE = real(-Number.MAX_VALUE, Number.MAX_VALUE);
const POSITIVE = real(Number.MIN_VALUE, Number.MAX_VALUE);

const damaged = (fault: string) => new InputError(`The model file is damaged: ${fault}. Export it again.`);

/** A value in the file, which knows where it is for the sake of the message. */
class Part {
  readonly #value: unknown;
  readonly #path: string;

  constructor(value: unknown, path: string) {
    this.#value = value;
    this.#path = path;
  }

  at(key: string): Part {
    const value = (this.#value as Record<string, unknown> | null | undefined)?.[key];
    return new Part(value, this.#path ? `${this.#path}.${key}` : key);
  }

  as<T>({ accepts, range }: Pick<Kind<T>, 'accepts' | 'range' | 'options'>): T {
    if (!accepts(this.#value)) throw damaged(`${this.#path} must be ${range}`);
    return this.#value as T;
  }

  text(): string {
    return this.as({ range: 'text', accepts: (value) => typeof value === 'string' });
  }

  list(fewest: number, most = fewest): Part[] {
    const items = this.as<unknown[]>({
      range: `a list of ${fewest === most ? fewest : `${fewest} to ${most}`} items`,
      accepts: (value) => Array.isArray(value) && value.length >= fewest && value.length <= most,
    });
    return items.map((item, place) => new Part(item, `${this.#path}[${place}]`));
  }

  floats(fewest: number, most = fewest): Float32Array {
    return Float32Array.from(this.list(fewest, most), (item) => item.as(FLOAT));
  }
}

function readColumn(part: Part, width: number): ColumnEncoding {
  const source = { name: part.at('name').text(), number: part.at('number').as(whole(1, width)) };
  const type = part.at('type').as(oneOf('number', 'category'));
  if (type === 'number') {
    return { ...source, type, offset: part.at('offset').as(DOUBLE), unit: part.at('unit').as(POSITIVE) };
  }
  const categories = part.at('categories').list(0, LIMITS.inputs);
  return { ...source, type, categories: categories.map((category) => category.text()) };
}

function readEncoding(part: Part): Encoding {
  const width = part.at('width').as(whole(2, LIMITS.columns + 1));
  const columns = part.at('columns').list(1, width - 1);
  const encoding = {
    columns: columns.map((column) => readColumn(column, width)),
    target: readColumn(part.at('target'), width),
    width,
    header: part.at('header').as(yesOrNo),
    decimal: part.at('decimal').as(oneOf('point', 'comma')),
  };
  const places = new Set([...encoding.columns, encoding.target].map(({ number }) => number));
  if (places.size <= columns.length) throw damaged('two columns have the same number');
  return encoding;
}

function readScaler(part: Part, inputs: number): Scaler {
  return {
    offset: part.at('offset').floats(inputs),
    scale: part.at('scale').floats(inputs),
    fill: part.at('fill').floats(inputs),
    targetMean: Math.fround(part.at('targetMean').as(FLOAT)),
    targetSpread: Math.fround(part.at('targetSpread').as(FLOAT)),
  };
}

function readLayer(part: Part, inputs: number): Layer {
  const biases = part.at('biases').floats(1, LIMITS.inputs);
  const outputs = biases.length;
  const given = part.at('weights').list(inputs);
  const rows = [...given.map((row) => row.floats(outputs)), biases];
  const weights = new Float32Array(rows.length * outputs);
  for (const [place, row] of rows.entries()) weights.set(row, place * outputs);
  return { outputs, weights };
}

function readNetwork(file: Part, { columns, target }: Encoding): Model {
  const inputs = columns.reduce((sum, column) => sum + widthOf(column), 0);
  if (inputs === 0) throw damaged('it has no inputs');
  const layers: Layer[] = [];
  for (const part of file.at('layers').list(1, 100)) {
    layers.push(readLayer(part, layers.at(-1)?.outputs ?? inputs));
  }
  const outputs = target.type === 'number' ? oneOf('linear') : oneOf('softmax', 'sigmoid');
  return {
    scaler: readScaler(file.at('scaler'), inputs),
    layers,
    activation: file.at('activation').as(FIELDS.activation.kind as Kind<Model['activation']>),
    output: file.at('output').as<Model['output']>(outputs),
  };
}

function parse(text: string): { format?: unknown; version?: unknown; checksum?: unknown } | null {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    if (text.includes(`"${MODEL_FORMAT}"`)) throw damaged('it was cut short, or is no longer JSON');
    return null;
  }
}

/** Reads the text of a JSON model file. Throws an InputError for one that is damaged, too new or no model. */
export function readModel(text: string): FinalModel {
  const parsed = parse(text);
  if (parsed?.format !== MODEL_FORMAT) {
    throw new InputError('This is not a Prunelab model. Give a model that was exported as JSON.');
  }
  const file = new Part(parsed, '');
  const version = file.at('version').as(whole(1, 1_000_000));
  if (version > MODEL_VERSION) {
    throw new InputError(`This model is from a newer Prunelab (model format ${version}). Update to open it.`);
  }
  const encoding = readEncoding(file.at('encoding'));
  const dropped = file.at('droppedColumns').list(0, LIMITS.columns);
  const droppedColumns = dropped.map((name) => name.text());
  const model = { network: readNetwork(file, encoding), encoding, droppedColumns };
  const outputs = encoding.target.type === 'number' ? 1 : classesOf(model).length;
  if (model.network.layers.at(-1)?.outputs !== outputs)
    throw damaged('its last layer does not fit its target');
  if (parsed.checksum !== undefined && parsed.checksum !== checksumOf(model)) {
    throw damaged('its contents no longer match its checksum');
  }
  return model;
}
