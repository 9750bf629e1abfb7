import { expose, transfer } from 'comlink';
import type { DataName } from '../../data/catalog.ts';
import type { Dataset } from '../../data/dataset.ts';
import { loadDataset, openFile } from '../../data/load.ts';
import type { DataFields } from '../../data/own/naming.ts';
import {
  type DataDescription,
  type DataSource,
  describeSource,
  encodeSource,
  fewestRoles,
  readingsFor,
  readSource,
} from '../../data/own/source.ts';
import { tooLarge } from '../../data/table/gzip.ts';
import { isIdx, type Roles } from '../../data/table/index.ts';
import { type OnProgress, Table } from '../../data/table/table.ts';
import { shown } from '../../data/table/wording.ts';
import type { Engine } from '../../engine/engine.ts';
import type { FinalModel } from '../../model/final.ts';
import { predictFile } from '../../model/predict.ts';
import { packData } from '../../share/pack.ts';
import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';
import type { Site } from '../state/site.ts';

export interface NamedBlob {
  /** As a spec has it. */
  name: string;
  blob: Blob;
}

/** A table, or the images and labels of an IDX pair. */
export type Files = readonly [NamedBlob, NamedBlob?];

export interface Reading {
  description: DataDescription;
  /** The roles that differ from the guesses, by `#number`. */
  roles: Roles;
  /** Missing when the description has an error. */
  loaded?: ReturnType<typeof encodeSource>;
}

const buffersOf = ({ values, labels }: Dataset) => [values.buffer, labels.buffer];

async function bytesOf({ name, blob }: NamedBlob) {
  if (blob.size > LIMITS.fileBytes) throw tooLarge(name, 'is');
  const buffer = await blob.arrayBuffer().catch(() => {
    throw new InputError(
      `${shown(name)} cannot be read: it is a folder, or has changed. Choose the file again.`,
    );
  });
  return { name, bytes: new Uint8Array(buffer) };
}

function readAs(source: DataSource, fields: DataFields): Reading {
  const { contents } = source;
  const description = describeSource(source, fields);
  const roles = contents instanceof Table ? fewestRoles(contents, description.roles ?? {}) : {};
  // A decimal mark that the file leaves open stays open until the user chooses it.
  if (fields.decimal === 'auto') roles.decimal = undefined;
  if (description.error) return { description, roles };
  const loaded = encodeSource(source, { ...fields, dataHash: '' });
  return transfer({ description, roles, loaded }, buffersOf(loaded.dataset));
}

const reader = {
  /** Gives nothing for one half of an IDX pair. */
  async read(
    [data, labels]: Files,
    fields: DataFields,
    onProgress: OnProgress,
  ): Promise<Reading | undefined> {
    const file = await bytesOf(data);
    if (!labels && (await isIdx(file.bytes))) return undefined;
    const source = await readSource(file, labels && (await bytesOf(labels)), onProgress);
    let first: Reading | undefined;
    for (const each of readingsFor(fields)) {
      const reading = readAs(source, each);
      if (reading.loaded?.dataset.hash === fields.dataHash) return reading;
      first ??= reading;
    }
    return first;
  },

  async pack([data, labels]: Files, fields: DataFields) {
    return packData(fields, await bytesOf(data), labels && (await bytesOf(labels)));
  },

  /** The network itself runs in the page's engine, which `predict` reaches. */
  async predict(file: NamedBlob, model: FinalModel, predict: Engine['predict']) {
    const engine: Pick<Engine, 'predict'> = {
      predict: (network, values) => predict(network, transfer(values, [values.buffer])),
    };
    const answers = await predictFile(engine, model, await bytesOf(file));
    return transfer(answers, [answers.scores.buffer]);
  },

  async loadBuiltIn(name: DataName, find: Site['dataFile'], onProgress: OnProgress): Promise<Dataset> {
    const dataset = await loadDataset(name, async (file) => openFile(await find(file)), onProgress);
    return transfer(dataset, buffersOf(dataset));
  },
};

export type Reader = typeof reader;

expose(reader);
