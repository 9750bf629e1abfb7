import { shortName } from '../../data/own/naming.ts';
import type { Result } from '../../engine/types.ts';

export const isFramed = window.parent !== window;

/** Any site may frame the page and hear this, so it lists what may leave: never a data row or the link. */
const SHARED = [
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
  const figures = Object.fromEntries(SHARED.map((name) => [name, finished[name]]));
  const { spec } = finished;
  // A file's address would lead to its rows.
  const result = {
    spec: { ...spec, data: shortName(spec.data), labels: shortName(spec.labels) },
    ...figures,
  };
  window.parent.postMessage({ type: 'prunelab:done', result }, '*');
}
