import { openFile } from '../../data/load.ts';
import { MNIST_FILES } from '../../data/mnist.ts';
import { toText } from '../../share/packed.ts';
import { download, fileName } from '../download.ts';
import { runFileOf } from '../share/parcel.ts';
import { site } from '../state/site.ts';
import type { Store } from '../state/store.ts';
import { kitIn, singleFile } from './contents.ts';

async function blobOf(file: string | Blob): Promise<Blob> {
  const response = await openFile(file).catch(() => {
    throw new Error('the site did not answer. Check the connection, and try again');
  });
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response.blob();
}

/** A single file has the kit in it, and the site has it beside the page. */
async function findKit(): Promise<string> {
  const own = document.querySelector('prunelab-kit')?.outerHTML;
  const kit = own ?? kitIn(await (await blobOf(new URL('single.html', site.url).href)).text());
  if (!kit) throw new Error("the site's single.html is damaged");
  return kit;
}

const packed = async (name: string): Promise<[string, string]> => [
  name,
  toText(new Uint8Array(await (await blobOf(site.dataFile(name))).arrayBuffer())),
];

/** Downloads the playground as one file that opens on the store's run. */
export async function saveSingleFile(store: Store, query = new URLSearchParams()): Promise<void> {
  const name = `${fileName(store.spec, 'prunelab')}.html`;
  const [runFile, kit, files] = await Promise.all([
    runFileOf(store),
    findKit(),
    Promise.all(store.spec.data === 'mnist' ? Object.values(MNIST_FILES).flat().map(packed) : []),
  ]);
  download(name, singleFile({ kit, runFile, files, origin: { url: site.url, query: String(query) } }));
}
