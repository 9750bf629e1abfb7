import { InputError, messageOf } from '../spec/errors.ts';
import { readBundledTable } from './bundled.ts';
import { CATALOG, type DataName } from './catalog.ts';
import type { Dataset } from './dataset.ts';
import { readMnist } from './mnist.ts';

/** Gets a file of the site's data folder: over HTTP in the page, from disk in Node. */
export type FetchData = (file: string) => Promise<Response>;

/** Opens a file that is given by its address, or by its contents. */
export const openFile = async (file: string | Blob) =>
  typeof file === 'string' ? fetch(file) : new Response(file);

/** Loads a built-in data set. `onProgress` hears the share downloaded so far, from 0 to 1. */
export async function loadDataset(
  name: DataName,
  fetchData: FetchData,
  onProgress?: (share: number) => void,
): Promise<Dataset> {
  let received = 0;
  const open = async (file: string) => {
    const response = await fetchData(file);
    if (!response.ok || !response.body) throw new Error(`${file} gave status ${response.status}`);
    type Bytes = Uint8Array<ArrayBuffer>;
    const counter = new TransformStream<Bytes, Bytes>({
      transform(piece, output) {
        received += piece.length;
        onProgress?.(Math.min(1, received / CATALOG[name].downloadBytes));
        output.enqueue(piece);
      },
    });
    return response.body.pipeThrough(counter);
  };
  try {
    if (name === 'mnist') return await readMnist(open);
    return readBundledTable(await new Response(await open(`${name}.csv`)).text());
  } catch (error) {
    throw new InputError(`The ${CATALOG[name].title} data could not be loaded: ${messageOf(error)}.`);
  }
}
