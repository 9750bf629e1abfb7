import type { Frame } from '../../engine/types.ts';
import { type RunEvent, readEvents } from '../../spec/events.ts';
import type { Recording } from './training.ts';

/** The frame from which an intervention acts: the one on show, unless no step comes after that. */
export function interventionFrame({ spec, frames, result }: Recording, index: number): Frame | undefined {
  if (spec.task === 'prune') return undefined;
  return frames[result ? Math.min(index, frames.length - 2) : index];
}

export function describeEvent(text: string): string {
  const { kind, layer, from, to, value } = readEvents([text])[0] as RunEvent;
  const target = `${layer + 1}.${to + 1}`;
  switch (kind) {
    case 'lambda':
      return `λ = ${value}`;
    case 'rate':
      return `η = ${value}`;
    case 'cut':
      return `cut ${target}`;
    case 'weight':
      return from < 0 ? `bias ${target} = ${value}` : `weight ${layer}.${from + 1} → ${target} = ${value}`;
  }
}

/** Each event of a spec, with its text. */
export const listEvents = (events: readonly string[]) =>
  events.flatMap((text) => readEvents([text]).map((event) => ({ ...event, text })));
