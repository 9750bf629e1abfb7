import type { Result } from '../../engine/types.ts';

export const isFramed = window.parent !== window;

/** Any site may frame the page and hear this, so it lists what may leave: never a data row or the link. */
const SHARED = [
  'spec',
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

export function tellParent(finished: Result): void {
  if (!isFramed) return;
  const result = Object.fromEntries(SHARED.map((name) => [name, finished[name]]));
  window.parent.postMessage({ type: 'prunelab:done', result }, '*');
}
