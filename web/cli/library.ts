import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readBundledTable } from '../data/bundled.ts';
import type { DataName } from '../data/catalog.ts';
import type { Dataset } from '../data/dataset.ts';
import { readMnist } from '../data/mnist.ts';
import { Engine } from '../engine/engine.ts';
import { nodePlatform } from '../engine/node.ts';
import type { Result, RunOptions } from '../engine/types.ts';
import { InputError } from '../spec/errors.ts';
import { decodeLink, encodeLink } from '../spec/link.ts';
import { type LooseChoices, resolveSpec } from '../spec/resolve.ts';
import { judgeReplay, type Verdict } from '../spec/verdict.ts';
import { DEFAULT_BASE_URL, NODE_FOLDER, SITE_FOLDER } from './paths.ts';

export type { FoldResult, Frame, Metrics, Mode, Note, Snapshot } from '../engine/types.ts';
export type { Spec } from '../spec/fields.ts';
export { InputError, resolveSpec, type Verdict };

export interface TrainOptions extends RunOptions {
  /** The site that the result's link points to. */
  baseUrl?: string | undefined;
}

export interface TrainResult extends Result {
  link: string;
}

const engine = new Engine(nodePlatform(pathToFileURL(`${NODE_FOLDER}/`)));
const datasets = new Map<DataName, Dataset>();

async function readDataset(name: DataName): Promise<Dataset> {
  const path = (file: string) => join(SITE_FOLDER, 'data', file);
  if (name !== 'mnist') return readBundledTable(await readFile(path(`${name}.csv`), 'utf8'));
  const { Readable } = await import('node:stream');
  return readMnist(async (file) => Readable.toWeb(createReadStream(path(file))) as ReadableStream);
}

/** Trains a network. A field that `choices` leaves out takes the preset's value, or its default. */
export async function train(choices: LooseChoices = {}, options: TrainOptions = {}): Promise<TrainResult> {
  const { baseUrl = DEFAULT_BASE_URL } = options;
  if (!URL.canParse('#', baseUrl) || !/^(https?|file):/i.test(baseUrl)) {
    throw new InputError(`baseUrl must be a whole address, such as ${DEFAULT_BASE_URL}, not "${baseUrl}".`);
  }
  const spec = resolveSpec(choices);
  const dataset = datasets.get(spec.data) ?? (await readDataset(spec.data));
  datasets.set(spec.data, dataset);
  const result = await engine.start(spec, dataset, options).result;
  return Object.assign({ spec, link: encodeLink(baseUrl, { spec, outcome: result }) }, result);
}

/** Runs a link again, and says whether it came to the same bits. */
export async function replay(link: string, options: TrainOptions = {}) {
  const { spec, outcome } = decodeLink(link);
  const result = await train(spec, options);
  return { ...result, verdict: judgeReplay(outcome, result) };
}
