import { decimals } from './decimals.ts';
import { classesOf, type FinalModel, rowsOf } from './final.ts';
import { headingsFor } from './predict.ts';
import script from './script.py?raw';

/** Only letters, digits and harmless ASCII stand for themselves, so no name can end its string. */
function pythonText(text: string): string {
  const escaped = text.replace(/["\\]|[^\p{L}\p{N} -~]/gu, (letter) => {
    const code = (letter.codePointAt(0) as number).toString(16);
    return code.length <= 4 ? `\\u${code.padStart(4, '0')}` : `\\U${code.padStart(8, '0')}`;
  });
  return `"${escaped}"`;
}

/** A Python literal. A list of lists or dictionaries has one on each line. */
function literal(value: unknown, indent = ''): string {
  if (typeof value === 'string') return pythonText(value);
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return String(value);
  if (value instanceof Float32Array) return `[${decimals(value).join(', ')}]`;
  if (!Array.isArray(value)) {
    const entries = Object.entries(value as object);
    return `{${entries.map(([key, item]) => `"${key}": ${literal(item)}`).join(', ')}}`;
  }
  if (typeof value[0] !== 'object') return `[${value.map((item) => literal(item)).join(', ')}]`;
  const inner = `${indent}    `;
  return `[\n${value.map((item) => `${inner}${literal(item, inner)},\n`).join('')}${indent}]`;
}

export function writeNumpy(model: FinalModel): string {
  const { scaler, layers, activation, output } = model.network;
  const { columns, target, header, decimal } = model.encoding;
  const constants = {
    COLUMNS: columns.map(({ type, ...column }) => column),
    CLASSES: classesOf(model),
    HEADINGS: headingsFor(classesOf(model)),
    HEADER: header,
    DECIMAL_COMMA: decimal === 'comma',
    FILL: scaler.fill,
    OFFSET: scaler.offset,
    SCALE: scaler.scale,
    ...(target.type === 'number' && {
      TARGET_SPREAD: scaler.targetSpread * target.unit,
      TARGET_MEAN: scaler.targetMean * target.unit + target.offset,
    }),
    LAYERS: layers.map((layer, place) => {
      const rows = rowsOf(layer);
      return [rows.slice(0, -1), rows.at(-1), place < layers.length - 1 ? activation : output];
    }),
  };
  const lines = Object.entries(constants).map(([name, value]) => `${name} = ${literal(value)}`);
  // Given as a function, as a replacement text would act on any $ in a name.
  return script.replace('# MODEL', () => lines.join('\n'));
}
