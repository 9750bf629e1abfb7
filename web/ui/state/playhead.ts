import { totalEpochs } from '../format.ts';
import type { Recording } from './training.ts';

const PLAYBACK_MS = 6000;
/** The epoch grows with this power of time, because most neurons die early in a run. */
const EASING = 1.5;

/** Which frame is on show: the newest one, one that the user chose, or the one that playback has reached. */
export type Playhead = { kind: 'follow' } | { kind: 'hold'; index: number } | { kind: 'play'; epoch: number };

export const FOLLOW: Playhead = { kind: 'follow' };

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function playFrom(epoch: number): Playhead {
  return reducedMotion.matches ? FOLLOW : { kind: 'play', epoch };
}

/** The index of the frame on show; -1 while there is none. */
export function frameIndex(playhead: Playhead, { frames }: Recording): number {
  if (playhead.kind === 'play') return frames.findLastIndex((frame) => frame.epoch <= playhead.epoch);
  return Math.min(frames.length - 1, playhead.kind === 'hold' ? playhead.index : Infinity);
}

/** Plays on for `ms` milliseconds. */
export function advance(playhead: Playhead, { spec, frames, result }: Recording, ms: number): Playhead {
  const newest = frames.at(-1);
  if (playhead.kind !== 'play' || !newest) return playhead;
  const total = totalEpochs(spec, frames);
  const epoch = total * ((playhead.epoch / total) ** (1 / EASING) + ms / PLAYBACK_MS) ** EASING;
  return epoch >= (result ? newest.epoch : total) ? FOLLOW : { kind: 'play', epoch };
}
