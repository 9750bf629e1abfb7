const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
function numeric(min, max, whole) {
  return {
    range: `${whole ? 'a whole number' : 'a number'} from ${min} to ${max}`,
    bounds: { min, max, whole },
    parse: (text) => (DECIMAL.test(text) ? Number(text) : text),
    accepts: (value) =>
      typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value)),
  };
}
export const real = (min, max) => numeric(min, max, false);
export const whole = (min, max) => numeric(min, max, true);
export function oneOf(...options) {
  return {
    range: `one of ${options.join(', ')}`,
    options,
    parse: (text) => text,
    accepts: (value) => options.includes(value),
  };
}
export function text(range) {
  return { range, parse: (typed) => typed, accepts: (value) => typeof value === 'string' && value !== '' };
}
/** Empty text stands for no value. */
export function optionalText(range) {
  return { ...text(range), accepts: (value) => typeof value === 'string' };
}
export const columnList = {
  range: 'names, numbers or ranges of columns such as 3-7, separated by commas, or none',
  parse: (text) => (text === 'none' || text === '' ? [] : text.split(',').map((part) => part.trim())),
  accepts: (value) =>
    Array.isArray(value) &&
    value.every((item) => Number.isInteger(item) || (typeof item === 'string' && item)),
};
export const yesOrNo = {
  range: 'true or false',
  options: [true, false],
  parse: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
  accepts: (value) => typeof value === 'boolean',
};
export function orWord(kind, word) {
  return {
    range: `${kind.range}, or ${word}`,
    parse: (text) => (text === word ? word : kind.parse(text)),
    accepts: (value) => value === word || kind.accepts(value),
  };
}
/** Layer widths, written `300,100`. A network with no hidden layer is written `none`. */
export function widths(layers, neurons) {
  const width = whole(1, neurons);
  return {
    range: `up to ${layers} layer sizes from 1 to ${neurons} separated by commas, or none`,
    parse: (text) => (text === 'none' ? [] : text.split(',').map((part) => width.parse(part.trim()))),
    accepts: (value) => Array.isArray(value) && value.length <= layers && value.every(width.accepts),
  };
}
/** Writes a value so that its kind's `parse` reads it back. */
export function formatValue(value) {
  return Array.isArray(value) && value.length === 0 ? 'none' : String(value);
}
