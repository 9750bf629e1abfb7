import { expect, test, vi } from 'vitest';
import { resolveSpec } from '../../web/spec/resolve.ts';

const ticks = [];
let now = 0;
vi.stubGlobal('matchMedia', () => ({ matches: false }));
vi.stubGlobal('requestAnimationFrame', (tick) => ticks.push(tick));
const { Player } = await import('../../web/ui/state/player.ts');

/** Plays until it stops, and gives each frame that was shown. */
function play(player) {
  const shown = new Set();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 50));
  player.playOn();
  while (ticks.length > 0) {
    ticks.shift()();
    shown.add(player.index);
  }
  clock.mockRestore();
  return [...shown];
}

test('playback of a search stops at the size that it picked, and from there goes on to the end', () => {
  const spec = resolveSpec({ task: 'prune', epochs: 500 });
  const frames = [9, 5, 3, 2, 1, 0].map((survivingNeurons, at) => ({
    epoch: at * 100,
    max: { survivingNeurons },
  }));
  const player = new Player({ spec, frames, result: { search: { smallest: 3 } } }, () => {});
  player.hold(0);
  expect(play(player)).toEqual([0, 1, 2]);
  expect([player.resting, player.atEnd]).toEqual([true, false]);
  expect(play(player)).toEqual([2, 3, 4, 5]);
  expect([player.resting, player.atEnd]).toEqual([false, true]);
});
