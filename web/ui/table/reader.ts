import { proxy, type Remote, wrap } from 'comlink';
import type { DataName } from '../../data/catalog.ts';
import type { DataFields } from '../../data/own/naming.ts';
import type { Engine } from '../../engine/engine.ts';
import type { FinalModel } from '../../model/final.ts';
import { InputError, messageOf } from '../../spec/errors.ts';
import { site } from '../state/site.ts';
import type { Files, Reader } from './worker.ts';
// A sandboxed frame runs no worker but a classic one from a blob.
import ReaderWorker from './worker.ts?worker&inline';

export interface Watch {
  onProgress?: ((share: number) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/** Each job has a worker of its own: ending it cancels at once, and gives back all the memory of the reading. */
async function inWorker<T>(job: (reader: Remote<Reader>) => Promise<T>, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();
  const worker = new ReaderWorker();
  const stopped = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', ({ message }) => reject(new Error(message || 'its worker stopped')));
  });
  try {
    return await Promise.race([job(wrap<Reader>(worker)), stopped]);
  } catch (error) {
    signal?.throwIfAborted();
    const { name } = error as Error;
    if (name === 'InputError') throw new InputError(messageOf(error));
    const cause = name === 'RangeError' ? 'there is not enough memory for it' : messageOf(error);
    throw new InputError(`The data could not be read: ${cause}. Try fewer rows or columns.`);
  } finally {
    worker.terminate();
  }
}

const listenerOf = ({ onProgress }: Watch) => proxy((share: number) => onProgress?.(share));

export const readFiles = (files: Files, fields: DataFields, watch: Watch = {}) =>
  inWorker((reader) => reader.read(files, fields, listenerOf(watch)), watch.signal);

export const packFiles = (files: Files, fields: DataFields) =>
  inWorker((reader) => reader.pack(files, fields));

export function predictTable(engine: Engine, model: FinalModel, file: File, { signal }: Watch) {
  const predict = proxy(engine.predict.bind(engine));
  return inWorker((reader) => reader.predict({ name: file.name, blob: file }, model, predict), signal);
}

export const loadBuiltIn = (name: DataName, watch: Watch) =>
  inWorker((reader) =>
    reader.loadBuiltIn(
      name,
      proxy((file: string) => site.dataFile(file)),
      listenerOf(watch),
    ),
  );
