// The messages between <prune-lab> and the page in its frame. Each side hears only the other's window.

import type { Result } from '../engine/types.ts';

/** Any site may frame the page and hear its results, so this lists what may leave: never a data row or the link. */
export const SHARED_FIGURES = [
  'fingerprint',
  'seconds',
  'data',
  'trainAccuracy',
  'testAccuracy',
  'gradientNorm',
  'survivingNeurons',
  'prunedNeurons',
  'prunedWeights',
] as const satisfies (keyof Result)[];

export type EmbedResult = Pick<Result, 'spec' | (typeof SHARED_FIGURES)[number]>;

/** In the frame's query, it makes the page wait for `configure`, and report its height. */
export const IN_ELEMENT = ['embed', 'element'] as const;

export type Call =
  | { method: 'run' | 'pause' | 'resume' | 'step' | 'reset' }
  | { method: 'set'; fields: Record<string, unknown> }
  | { method: 'configure'; attributes: Record<string, string>; inView: boolean };

export type ToFrame = { type: 'prunelab:call'; id: number } & Call;

export type ToParent =
  | { type: 'prunelab:hello' }
  | { type: 'prunelab:reply'; id: number; error?: string }
  | { type: 'prunelab:size'; width: number; height: number }
  | { type: 'prunelab:done'; result: EmbedResult }
  | { type: 'prunelab:error'; message: string };
