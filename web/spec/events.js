import { real, whole } from './kinds.ts';

const EPOCH = real(0, 20000000);
const PLACE = whole(1, 1000000);
const MOST_EVENTS = 200;
/** What follows the epoch and the kind, in order. */
const OPERANDS = {
  lambda: { value: real(0, 1000000) },
  rate: { value: real(1e-9, 1e9) },
  cut: { layer: PLACE, to: PLACE },
  weight: { layer: PLACE, from: whole(0, 1000000), to: PLACE, value: real(-1e6, 1e6) },
};
function readEvent(text) {
  const [epoch = '', kind = '', ...operands] = String(text).split(':');
  if (!Object.hasOwn(OPERANDS, kind)) return undefined;
  const expected = Object.entries({ epoch: EPOCH, ...OPERANDS[kind] });
  const given = [epoch, ...operands];
  const event = { kind, value: 0, layer: 1, from: 1, to: 1 };
  for (const [index, [name, { parse, accepts }]] of expected.entries()) {
    const value = parse(given[index] ?? '');
    if (!accepts(value) || given.length !== expected.length) return undefined;
    Object.assign(event, { [name]: value });
  }
  return { ...event, layer: event.layer - 1, from: event.from - 1, to: event.to - 1 };
}
/** In the order of their epochs, and within an epoch in the order given. */
export function readEvents(events) {
  return events.flatMap((text) => readEvent(text) ?? []).sort((a, b) => a.epoch - b.epoch);
}
/** Layers and neurons count from 1, by their places at the start. A weight from 0 is a bias. */
export const eventList = {
  range: `none, or up to ${MOST_EVENTS} of EPOCH:lambda:VALUE, EPOCH:rate:VALUE, EPOCH:cut:LAYER:NEURON and EPOCH:weight:LAYER:FROM:TO:VALUE, separated by commas`,
  parse: (text) => (text === 'none' ? [] : text.split(',').map((part) => part.trim())),
  accepts: (value) =>
    Array.isArray(value) &&
    value.length <= MOST_EVENTS &&
    value.every((item) => typeof item === 'string' && readEvent(item)),
};
