// A section yields rows: `{ label, text }`, with `target` and `met` where there is something to reach.

export const figure = (value) => String(Number(value.toPrecision(3)));
export const times = (ratio) => `${figure(ratio)}×`;
export const megabytes = (bytes) => `${figure(bytes / 2 ** 20)} MB`;

export function duration(milliseconds) {
  if (milliseconds < 1) return `${figure(milliseconds * 1000)} µs`;
  return milliseconds < 1000 ? `${figure(milliseconds)} ms` : `${figure(milliseconds / 1000)} s`;
}

export const atLeast = (value, bound, show = times) => ({ target: `≥ ${show(bound)}`, met: value >= bound });
export const atMost = (value, bound, show = times) => ({ target: `≤ ${show(bound)}`, met: value <= bound });

/** Two times and their ratio, which `judge` may hold to a bound. */
export function ratioRow(label, first, second, judge, bound) {
  const ratio = first / second;
  return {
    label,
    text: `${duration(first)} / ${duration(second)} = ${times(ratio)}`,
    ...judge?.(ratio, bound),
  };
}

/** What a target of "no slower" or "in proportion" allows for noise. */
export const NOISE = 1.1;

export function formatRow({ label, text = '', target, met }) {
  const verdict = target ? `  ${target}: ${met ? 'met' : 'MISSED'}` : '';
  return `  ${label.padEnd(52)} ${text.padEnd(34)}${verdict}`.trimEnd();
}
