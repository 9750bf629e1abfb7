// How numbers are written, in the page, the command and messages alike. Intl would be slow to load in Node.

const NOT_A_NUMBER = '–';

export function percent(share: number): string {
  return Number.isFinite(share) ? `${(share * 100).toFixed(1)}%` : NOT_A_NUMBER;
}

/** A count, or a mean of counts: 15, 2.2, 266,610. */
export function count(value: number): string {
  if (!Number.isFinite(value)) return NOT_A_NUMBER;
  if (value < 1000) return String(Number(value.toFixed(1)));
  return value.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Three significant digits, at any size. */
export function figure(value: number): string {
  if (!Number.isFinite(value)) return NOT_A_NUMBER;
  if (value === 0) return '0';
  return Math.abs(value) < 0.0001 ? value.toExponential(2) : value.toPrecision(3);
}

export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

/** Three significant digits at most, with no padding: 0.001, 0.25, 1,200. */
export function tick(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e7 || (size > 0 && size < 0.0001)) return Number(value.toPrecision(2)).toExponential();
  return value >= 100 ? count(value) : String(Number(value.toPrecision(3)));
}

/** A time that is only an estimate. */
export function roughTime(seconds: number): string {
  const [size, unit] = seconds < 90 ? [1, 's'] : seconds < 5400 ? [60, 'min'] : [3600, 'h'];
  return `about ${count(Number(Math.max(1, seconds / size).toPrecision(1)))} ${unit}`;
}

const ACCURACY = { name: 'Accuracy', noun: 'accuracy', format: percent };
const R_SQUARED = {
  name: 'R²',
  noun: 'R²',
  format: (value: number) => (Math.abs(value) < 1000 ? value.toFixed(3) : figure(value)).replace(/^-/, '−'),
};

/** How the accuracies of a run are named and written. With a real-valued target they are R². */
export const scoring = (classes: number) => (classes > 0 ? ACCURACY : R_SQUARED);

/** Words a study's progress. The clock starts at the first call, so loading the data does not count. */
export function progressClock(now = () => performance.now()): (share: number) => string {
  let start: { time: number; share: number } | undefined;
  return (share) => {
    start ??= { time: now(), share };
    const elapsed = (now() - start.time) / 1000;
    const done = `${Math.floor(100 * share)}%`;
    if (elapsed < 1 || share <= start.share) return done;
    const left = (elapsed * (1 - share)) / (share - start.share);
    return `${done}, about ${left < 90 ? `${Math.ceil(left)} s` : `${Math.round(left / 60)} min`} left`;
  };
}
