import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../web/spec/errors.ts';
import { DATA_FIELDS } from '../../web/spec/fields/data.ts';
import { FIELD_NAMES, FIELDS } from '../../web/spec/fields.ts';
import { decodeLink, encodeLink } from '../../web/spec/link.ts';
import { resolveSpec } from '../../web/spec/resolve.ts';
import { judgeReplay } from '../../web/spec/verdict.ts';

const SEEDED = { seed: 20_270_102, numRuns: 300 };
const BASE = 'https://example.edu/courses/ml/prunelab/';
const outcome = { numerics: 1, dataHash: '0123456789abcdef', fingerprint: 'fedcba9876543210' };
const link = encodeLink(BASE, { spec: resolveSpec(), outcome });

function valuesOf({ options, bounds }) {
  if (options) return fc.constantFrom(...options);
  if (!bounds) return fc.constant(undefined);
  const { min, max } = bounds;
  return bounds.whole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true });
}

const specs = fc
  .record({
    ...Object.fromEntries(FIELD_NAMES.map((name) => [name, valuesOf(FIELDS[name].kind)])),
    data: fc.constantFrom('iris', 'my & table #2.csv', 'https://example.edu/a?b=c'),
    hidden: fc.array(fc.integer({ min: 1, max: 10_000 }), { maxLength: 4 }),
  })
  .filter(({ targetLow, targetHigh }) => targetLow < targetHigh)
  .map((choices) => resolveSpec(choices));

test('any spec comes back from its link whole', () => {
  fc.assert(
    fc.property(specs, (spec) => {
      expect(decodeLink(encodeLink(BASE, { spec, outcome }))).toEqual({ spec, outcome });
    }),
    SEEDED,
  );
});

test('any comparison comes back from its link whole', () => {
  const hex = fc.constantFrom('0123456789abcdef', 'fedcba9876543210');
  const outcomes = fc.option(fc.record({ numerics: fc.nat(2), dataHash: hex, fingerprint: hex }), {
    nil: undefined,
  });
  const runs = fc.record({ spec: specs, outcome: outcomes });
  const slots = fc.subarray([0, 1, 2, 3], { minLength: 1 });
  fc.assert(
    fc.property(runs, slots, fc.array(runs, { minLength: 4, maxLength: 4 }), (run, slots, others) => {
      const data = Object.fromEntries(Object.keys(DATA_FIELDS).map((name) => [name, run.spec[name]]));
      const pins = slots.map((slot) => ({ ...others[slot], slot, spec: { ...others[slot].spec, ...data } }));
      expect(decodeLink(encodeLink(BASE, { ...run, pins }))).toEqual({ ...run, pins });
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test.each(['iris', 'zoo', 'breast-cancer', 'digits'])(
  'a comparison of four regularizers on %s stays under 600 characters',
  (data) => {
    const pins = ['l2', 'lasso', 'l-half', 'group-lasso'].map((penalty, slot) => ({
      slot,
      spec: resolveSpec({ data, penalty }),
      outcome: { ...outcome, fingerprint: String(slot).repeat(16) },
    }));
    expect(encodeLink(BASE, { ...pins[3], pins }).length).toBeLessThan(600);
  },
);

test('all state is in the fragment, and the link stays under 600 characters', () => {
  const spec = resolveSpec({ data: 'breast-cancer', penalty: 'sparse-group-lasso', update: 'subgradient' });
  const longest = encodeLink(BASE, { spec, outcome });
  expect(longest.split('#')[0]).toBe(BASE);
  expect(longest.length).toBeLessThan(600);
});

test.each([
  ['a link', link],
  ['a link with a table', encodeLink(BASE, { ...decodeLink(link), table: 'H4sI_-AA' })],
  [
    'a comparison',
    encodeLink(BASE, { spec: resolveSpec(), pins: [{ slot: 1, spec: resolveSpec({ seed: 12 }), outcome }] }),
  ],
])('%s cut short anywhere says that it is damaged', (_, link) => {
  for (let end = BASE.length + 1; end < link.length; end++) {
    expect(() => decodeLink(link.slice(0, end)), link.slice(0, end)).toThrow(/damaged/);
  }
});

test('an altered link is refused, and never opens as another run', () => {
  const places = fc.integer({ min: BASE.length + 1, max: link.length - 1 });
  fc.assert(
    fc.property(places, fc.string({ unit: 'grapheme-ascii', maxLength: 3 }), (at, text) => {
      let opened;
      try {
        opened = decodeLink(link.slice(0, at) + text + link.slice(at + 1));
      } catch (error) {
        return error instanceof InputError;
      }
      expect(opened).toEqual(decodeLink(link));
    }),
    SEEDED,
  );
});

test('a link survives a mail program that escapes or unescapes its commas', () => {
  const deep = encodeLink(BASE, { spec: resolveSpec({ hidden: '9,4' }), outcome });
  expect(decodeLink(deep.replaceAll('%2C', ',')).spec.hidden).toEqual([9, 4]);
  expect(decodeLink(deep.replaceAll(',', '%2C')).spec.hidden).toEqual([9, 4]);
});

test('a bad value in a link names the field and its range', () => {
  expect(() => decodeLink(link.replace('lambda=0.016', 'lambda=-4'))).toThrow(
    /lambda must be a number from 0/,
  );
});

test('a link from a later format says so', () => {
  expect(() => decodeLink(link.replace('#v=1', '#v=2'))).toThrow(/newer/);
});

test.each([
  [{}, 'match'],
  [{ fingerprint: 'other' }, 'mismatch'],
  [{ fingerprint: 'other', dataHash: 'other' }, 'other-data'],
  [{ fingerprint: 'other', numerics: 2 }, 'other-numerics'],
])('a replay that differs by %j is judged %s', (change, kind) => {
  expect(judgeReplay(outcome, { ...outcome, ...change }).kind).toBe(kind);
});
