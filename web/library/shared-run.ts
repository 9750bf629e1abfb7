// Opens what someone else has sent. No file or URL that it names is ever read: only those that the caller gives.

import { entryOf, isToy } from '../data/catalog.ts';
import type { Dataset } from '../data/dataset.ts';
import { isUrl, shortName } from '../data/own/naming.ts';
import { encodeCopy } from '../data/own/source.ts';
import { quoted } from '../data/table/wording.ts';
import { packedIn, readRunFile, runFileIn, type SharedRun } from '../share/envelopes.ts';
import { toBytes } from '../share/packed.ts';
import { InputError } from '../spec/errors.ts';
import type { Spec } from '../spec/fields.ts';
import { decodeLink, type Envelope, encodeLink } from '../spec/link.ts';
import { resolveSpec } from '../spec/resolve.ts';
import { judgePins, judgeReplay, type Verdict } from '../spec/verdict.ts';
import { type Files, loadData } from './data.ts';
import { type TrainOptions, type TrainResult, trainOn } from './train.ts';

export interface ReplayResult extends TrainResult {
  verdict: Verdict;
  /** The pinned runs, for the link of a comparison. The verdict covers them too. */
  pinned?: TrainResult[];
}

export interface OpenedRun {
  linked: Envelope;
  /** The link's own run and then its pins, each naming the data as it was found. */
  specs: [Spec, ...Spec[]];
  dataset: Dataset;
}

export function readShared(text: string): SharedRun {
  if (typeof text !== 'string' || !/#|v=|^https?:|^\s*\{/.test(text)) {
    throw new InputError(
      'The first argument must be a link, such as result.link, or the text of a run file.',
    );
  }
  const runFile = runFileIn(text);
  return runFile ? readRunFile(runFile) : { link: text };
}

/** The data that came with a run, as files. */
export function filesIn(shared: SharedRun): Files | undefined {
  const packed = packedIn(shared);
  if (!packed) return undefined;
  const { spec } = decodeLink(shared.link);
  const file = (text: string, name: string) => new File([toBytes(text)], shortName(name));
  return { data: file(packed.data, spec.data), labels: packed.labels && file(packed.labels, spec.labels) };
}

/** The caller's files come before those inside. Built-in data needs none. */
export function filesFor(shared: SharedRun, given: Files): Files | undefined {
  const { spec } = decodeLink(shared.link);
  if (given.data === undefined && entryOf(spec.data)) return undefined;
  const { data, labels } = (given.data === undefined && filesIn(shared)) || given;
  const ask = (field: keyof Files) => {
    const origin = `${quoted(shortName(spec[field]))}${isUrl(spec[field]) ? ', from a URL' : ''}`;
    return new InputError(
      `This run was made with ${origin}, which its link does not hold. Give it with --${field} FILE.`,
      field,
    );
  };
  if (!data) throw ask('data');
  if (spec.labels && !labels) throw ask('labels');
  return { data, labels };
}

export async function openRun(shared: SharedRun, given: Files): Promise<OpenedRun> {
  const linked = decodeLink(shared.link);
  const { spec, outcome, pins = [] } = linked;
  const files = filesFor(shared, given);
  const named = files && {
    data: typeof files.data === 'string' ? files.data : 'data',
    labels: '',
    dataHash: spec.dataHash || (outcome?.dataHash ?? ''),
  };
  const { dataset, resolved } = await loadData({ ...spec, ...named }, files, encodeCopy);
  const found = (run: Spec) => resolveSpec({ ...run, ...named, ...resolved });
  return { linked, specs: [found(spec), ...pins.map((pin) => found(pin.spec))], dataset };
}

export async function replayOpened(opened: OpenedRun, options: TrainOptions): Promise<ReplayResult> {
  const { linked, dataset } = opened;
  const [spec, ...pinSpecs] = opened.specs;
  const result = await trainOn(spec, dataset, options);
  const verdict = judgeReplay(linked.outcome, result);
  if (!linked.pins) return { ...result, verdict };

  const pinned: TrainResult[] = [];
  for (const pin of pinSpecs) {
    // A 2-D problem is drawn from the seed, which a pin may have of its own.
    const data = isToy(pin.data) ? (await loadData(pin)).dataset : dataset;
    pinned.push(await trainOn(pin, data, options));
  }
  const pins = pinned.map((outcome, at) => ({
    slot: linked.pins?.[at]?.slot as number,
    spec: outcome.spec,
    outcome,
  }));
  const link = encodeLink(result.link, { spec, outcome: result, pins });
  return {
    ...result,
    link,
    pinned,
    verdict: verdict.kind === 'match' ? judgePins(linked.pins, pinned) : verdict,
  };
}
