import { describe, expect, test } from 'vitest';
import { expectedShape } from '../../web/data/catalog.ts';
import { SteadyHeight } from '../../web/embed/height.ts';
import { FIELD_NAMES } from '../../web/spec/fields.ts';
import { isLocal } from '../../web/spec/link.ts';
import { changeField, resolveSpec, searchSpec } from '../../web/spec/resolve.ts';
import { Locks } from '../../web/ui/embed/locks.ts';
import { asksForEmbed, OPTION_NAMES, readOptions, writeOptions } from '../../web/ui/embed/options.ts';

const read = (query) => readOptions(new URLSearchParams(query));

describe('options', () => {
  test('lists take flags or names, in any order, and come back as they were written', () => {
    const { options, faults } = read(
      'views=cost,map&controls=learning-rate+refitEpochs&lock=all&autostart=false',
    );
    expect(faults).toEqual([]);
    expect(options).toMatchObject({
      views: ['map', 'cost'],
      controls: ['learningRate', 'refitEpochs'],
      lock: FIELD_NAMES,
      autostart: false,
    });
    expect(readOptions(writeOptions(options)).options).toEqual(options);
  });

  test('no option has the name of a field, as an element takes both as attributes', () => {
    expect(OPTION_NAMES.filter((name) => FIELD_NAMES.includes(name))).toEqual([]);
  });

  test.each([
    ['views=netwrok,cost', /^views must be a list from summary, .* not "netwrok"/],
    ['lock=lamda', /^lock must be a list of fields .* not "lamda"/],
    ['theme=blue', /^theme must be one of auto, light, dark, not "blue"/],
    ['autostart=no', /^autostart must be true or false/],
    ['constructor=1', /^There is no option "constructor"/],
  ])('%s gets a message', (query, message) => {
    expect(read(query).faults).toEqual([expect.stringMatching(message)]);
  });

  test('a tracking parameter does not make the page an embed', () => {
    expect(asksForEmbed(new URLSearchParams('utm_source=mail'))).toBe(false);
    expect(asksForEmbed(new URLSearchParams('utm_source=mail&theme=dark'))).toBe(true);
  });
});

describe('locks', () => {
  const locksOn = (query, spec) => new Locks(read(query).options, spec, expectedShape);
  function change(query, choices, name, value) {
    const spec = resolveSpec(choices);
    return locksOn(query, spec).restore(changeField(spec, name, value).spec, [name]);
  }

  test('λ stays when it is locked or was set by the author, and otherwise suits the new penalty', () => {
    const lambda = (query, choices) =>
      change(`controls=penalty&${query}`, choices, 'penalty', 'lasso').lambda;
    expect(lambda('lock=lambda', {})).toBe(0.016);
    expect(lambda('', { lambda: 0.05 })).toBe(0.05);
    expect(lambda('', {})).toBe(0.003);
  });

  test('a lock wins over a control, and other data leaves the old data’s fields behind', () => {
    const spec = change('controls=data,hidden&lock=hidden', { data: 'circle', noise: 0.2 }, 'data', 'zoo');
    expect(spec).toMatchObject({ data: 'zoo', hidden: [12], noise: 0 });
  });

  test('a preset cannot bring other data', () => {
    expect(change('controls=preset', {}, 'preset', 'mnist-300-100').data).toBe('iris');
  });

  test('a whole run opens only if it differs in controls, and in the defaults that follow them', () => {
    const locks = locksOn('controls=penalty', resolveSpec());
    expect(locks.obstacles(resolveSpec({ penalty: 'l2' }))).toEqual([]);
    expect(locks.obstacles(resolveSpec({ penalty: 'l2', seed: 2 }))).toEqual(['seed']);
    expect(locks.obstacles(resolveSpec({ data: 'wine' }))).toEqual(['data']);
  });

  test('a size search needs its control, and takes over a hidden λ but never a locked one', () => {
    const spec = resolveSpec({ lambda: 0.05 });
    const obstacles = (query) => locksOn(query, spec).obstacles(searchSpec(spec));
    expect(obstacles('controls=lambda')).toContain('task');
    expect(obstacles('controls=task')).toEqual([]);
    expect(obstacles('controls=task&lock=lambda')).toEqual(['lambda']);
  });

  test('a study keeps what is fixed, varies none of it, and leaves a hidden search behind', () => {
    const locks = locksOn('lock=lambda', resolveSpec({ cost: 'squared', task: 'prune', lambda: 0.05 }));
    expect(['lambda', 'cost', 'penalty'].map((name) => locks.mayVary(name))).toEqual([false, false, true]);
    expect(locks.forStudy(resolveSpec({ penalty: 'l2' }), ['penalty'])).toMatchObject({
      penalty: 'l2',
      lambda: 0.05,
      cost: 'squared',
      task: 'train',
    });
  });
});

test('a height that brings up a scrollbar, which then lowers it, comes to rest', () => {
  const steady = new SteadyHeight();
  const heights = [0];
  for (let now = 0; now < 160; now += 16) {
    const hasScrollbar = heights.at(-1) > 500;
    heights.push(steady.next(hasScrollbar ? { width: 785, height: 495 } : { width: 800, height: 505 }, now));
  }
  expect(heights.slice(3)).toEqual(Array(8).fill(505));
  expect(steady.next({ width: 785, height: 300 }, 200)).toBe(300);
});

test('an address is local if it names this computer', () => {
  const local = ['file:///lab.html', 'http://localhost:4173/', 'http://127.0.0.1/', 'http://[::1]:80/'];
  expect([...local, 'https://localhost.example.edu/', 'https://example.edu/'].filter(isLocal)).toEqual(local);
});
