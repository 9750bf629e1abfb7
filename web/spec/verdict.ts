import { type LinkedPin, type Outcome, PIN_LETTERS } from './link.ts';

export interface Verdict {
  kind: 'match' | 'mismatch' | 'other-data' | 'other-numerics' | 'no-fingerprint';
  message: string;
}

/** Compares a replay with what its link recorded. */
export function judgeReplay(linked: Outcome | undefined, replayed: Outcome): Verdict {
  if (!linked) {
    return {
      kind: 'no-fingerprint',
      message: 'The link was copied before its run had finished, so it has no fingerprint to check.',
    };
  }
  if (linked.dataHash !== replayed.dataHash) {
    return { kind: 'other-data', message: 'Not reproduced: the link was made with different data.' };
  }
  if (linked.fingerprint === replayed.fingerprint) {
    return { kind: 'match', message: `Reproduced exactly: fingerprint ${replayed.fingerprint}.` };
  }
  if (linked.numerics !== replayed.numerics) {
    return {
      kind: 'other-numerics',
      message: `The link was made with numerics version ${linked.numerics} and this is version ${replayed.numerics}, so the same settings give slightly different weights.`,
    };
  }
  return {
    kind: 'mismatch',
    message: `Not reproduced: the link has fingerprint ${linked.fingerprint}, and the replay gave ${replayed.fingerprint}.`,
  };
}

/** The verdict on a whole comparison is that on its first run which does not match. */
export function judgePins(linked: readonly LinkedPin[], replayed: readonly Outcome[]): Verdict {
  for (const [at, { slot, outcome }] of linked.entries()) {
    const { kind, message } = judgeReplay(outcome, replayed[at] as Outcome);
    if (kind !== 'match') return { kind, message: `Pinned run ${PIN_LETTERS[slot]}: ${message}` };
  }
  const letters = linked.map(({ slot }) => PIN_LETTERS[slot]).join(', ');
  return {
    kind: 'match',
    message: `Reproduced exactly: pinned ${linked.length > 1 ? 'runs' : 'run'} ${letters}.`,
  };
}
