import { frameOfSize, totalEpochs } from '../format.ts';
import type { Recording } from './training.ts';

const PLAYBACK_MS = 6000;
/** The epoch grows with this power of time, because most neurons die early in a run. */
const EASING = 1.5;

/**
 * Which frame is on show: the one that the run rests on, one that the user chose, or the one that playback has
 * reached. Playback that began `pastRest` goes on to the last frame.
 */
export type Playhead =
  { kind: 'follow' } | { kind: 'hold'; index: number } | { kind: 'play'; epoch: number; pastRest: boolean };

export const FOLLOW: Playhead = { kind: 'follow' };
const LAST: Playhead = { kind: 'hold', index: Number.MAX_SAFE_INTEGER };

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function playFrom(epoch: number, pastRest = false): Playhead {
  if (reducedMotion.matches) return pastRest ? LAST : FOLLOW;
  return { kind: 'play', epoch, pastRest };
}

/** The newest frame, except that a finished search rests on the size that it picked. */
export function restIndex({ frames, result }: Recording): number {
  return result?.search ? frameOfSize(frames, result.search.smallest) : frames.length - 1;
}

/** The index of the frame on show; -1 while there is none. */
export function frameIndex(playhead: Playhead, recording: Recording): number {
  const { frames } = recording;
  if (playhead.kind === 'play') return frames.findLastIndex((frame) => frame.epoch <= playhead.epoch);
  return playhead.kind === 'hold' ? Math.min(frames.length - 1, playhead.index) : restIndex(recording);
}

/** Plays on for `ms` milliseconds. */
export function advance(playhead: Playhead, recording: Recording, ms: number): Playhead {
  if (playhead.kind !== 'play') return playhead;
  const { spec, frames, result } = recording;
  const goal = frames.at(playhead.pastRest ? -1 : restIndex(recording));
  if (!goal) return playhead;
  const total = totalEpochs(spec, frames);
  const epoch = total * ((playhead.epoch / total) ** (1 / EASING) + ms / PLAYBACK_MS) ** EASING;
  if (epoch < (result ? goal.epoch : total)) return { ...playhead, epoch };
  return playhead.pastRest ? LAST : FOLLOW;
}
