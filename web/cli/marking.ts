// Replays a class's hand-ins, one after another. A fault in one is its verdict, and stops no other.

import { entryOf } from '../data/catalog.ts';
import { summarize } from '../data/dataset.ts';
import { shortName } from '../data/own/naming.ts';
import { shown } from '../data/table/wording.ts';
import { isLight } from '../engine/workload.ts';
import type { Files } from '../library/data.ts';
import { readInput } from '../library/files.ts';
import { filesIn, openRun, type ReplayResult, readShared, replayOpened } from '../library/shared-run.ts';
import type { TrainOptions } from '../library/train.ts';
import { InputError, messageOf } from '../spec/errors.ts';
import type { Spec } from '../spec/fields.ts';
import { decodeLink } from '../spec/link.ts';
import type { Verdict } from '../spec/verdict.ts';
import { type Change, changesFrom, hasOtherCells, pinLetters } from './changes.ts';
import { type HandIn, runOf } from './hand-ins.ts';

/** Some minutes at the most. One student's slip must not hold up the check of all the others. */
const TIMES_A_LIGHT_RUN = 20;

type Figures = Pick<ReplayResult, 'fingerprint' | 'testAccuracy' | 'trainAccuracy' | 'survivingNeurons'>;

/** The figures are the replay's own, never the hand-in's claim. */
export interface Mark extends Partial<Figures> {
  source: string;
  /** In a list, the words beside the link. */
  label?: string | undefined;
  verdict: { kind: Verdict['kind'] | 'needs-data' | 'too-long' | 'unreadable'; message: string };
  spec?: Spec;
  /** The letters of its pinned runs. */
  pins?: string;
  /** 0 for a regression, whose accuracies are R². */
  classes?: number;
  /** The other hand-ins that come to the same weights. */
  sameAs: string[];
  changes?: Change[];
}

export interface Marking extends TrainOptions, Files {
  /** The assignment: a link, or the text of a run file. Its data is used as `data` is. */
  against?: string | undefined;
  allowLong?: boolean;
}

function faultOf(error: unknown): Mark['verdict'] {
  const field = error instanceof InputError ? error.field : undefined;
  const kinds = { data: 'needs-data', labels: 'needs-data', dataHash: 'other-data' } as const;
  return { kind: kinds[field as keyof typeof kinds] ?? 'unreadable', message: messageOf(error) };
}

/** Read once, as a pipe or a URL may not give the same again. */
async function held({ data, labels }: Files): Promise<Files> {
  const hold = async (file: Files['data'], field: string) => {
    if (file === undefined) return undefined;
    const { name, bytes } = await readInput(file, field);
    return new File([bytes as Uint8Array<ArrayBuffer>], shortName(name));
  };
  return { data: await hold(data, 'data'), labels: await hold(labels, 'labels') };
}

/** Gives the function that marks one hand-in. */
export async function startMarking({ against, allowLong, data, labels, ...options }: Marking) {
  const assignment = against === undefined ? undefined : readShared(against);
  const assigned = assignment && decodeLink(assignment.link);
  const supplied =
    (data === undefined && assignment && filesIn(assignment)) || (await held({ data, labels }));

  return async (handIn: HandIn): Promise<Mark> => {
    const facts: Omit<Mark, 'verdict'> = { source: handIn.source, label: handIn.label, sameAs: [] };
    try {
      const shared = readShared(runOf(handIn));
      const run = decodeLink(shared.link);
      const { spec } = run;
      Object.assign(
        facts,
        { spec, pins: pinLetters(run) },
        assigned && { changes: changesFrom(assigned, run) },
      );
      if (assigned && hasOtherCells(assigned.spec, spec)) {
        throw new InputError('Its table is not the assignment’s: the cells differ.', 'dataHash');
      }
      // The instructor's table comes before one inside the hand-in, which a student could have edited.
      const opened = await openRun(shared, entryOf(spec.data) ? {} : supplied);
      const share = TIMES_A_LIGHT_RUN / opened.specs.length;
      if (!allowLong && !opened.specs.every((each) => isLight(each, summarize(opened.dataset), share))) {
        const message = 'This run is very long or large. To replay it, add --allow-long.';
        return { ...facts, verdict: { kind: 'too-long', message } };
      }
      const { verdict, fingerprint, testAccuracy, trainAccuracy, survivingNeurons, data } =
        await replayOpened(opened, options);
      return {
        ...facts,
        verdict,
        fingerprint,
        testAccuracy,
        trainAccuracy,
        survivingNeurons,
        classes: data.classes,
      };
    } catch (error) {
      return { ...facts, verdict: faultOf(error) };
    }
  };
}

export const nameOf = ({ source, label = '' }: Mark) => `${source} ${shown(label)}`.trim();

export function findDuplicates(marks: Mark[]): Mark[] {
  return marks.map((mark) => {
    const isTwin = (other: Mark) =>
      other !== mark && mark.fingerprint && other.fingerprint === mark.fingerprint;
    return { ...mark, sameAs: marks.filter(isTwin).map(nameOf) };
  });
}
