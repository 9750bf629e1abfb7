import { shortName } from '../../data/own/naming.ts';
import { type EmbedResult, IN_ELEMENT, SHARED_FIGURES, type ToParent } from '../../embed/protocol.ts';
import type { Result } from '../../engine/types.ts';

export const isFramed = window.parent !== window;
export const isInElement =
  isFramed && new URLSearchParams(location.search).get(IN_ELEMENT[0]) === IN_ELEMENT[1];

export function postToParent(message: ToParent): void {
  if (isFramed) window.parent.postMessage(message, '*');
}

export function tellParent(finished: Result): void {
  const figures = Object.fromEntries(SHARED_FIGURES.map((name) => [name, finished[name]]));
  const { spec } = finished;
  // A file's address would lead to its rows.
  const result = {
    spec: { ...spec, data: shortName(spec.data), labels: shortName(spec.labels) },
    ...figures,
  };
  postToParent({ type: 'prunelab:done', result: result as EmbedResult });
}
