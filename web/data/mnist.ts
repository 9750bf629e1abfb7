import { gunzipStream } from '#gunzip';
import { createDataset, type Dataset } from './dataset.ts';

const SIDE = 28;
const TRAIN_ROWS = 60_000;
const TEST_ROWS = 10_000;

/** The gzipped IDX files in the site's data folder, the training part of each pair first. */
export const MNIST_FILES = {
  images: ['mnist-train-images.bin', 'mnist-t10k-images.bin'],
  labels: ['mnist-train-labels.bin', 'mnist-t10k-labels.bin'],
} as const;

type Open = (file: string) => Promise<ReadableStream<Uint8Array<ArrayBuffer>>>;

/** Unpacks IDX files end to end into one array as they arrive, so that no file is ever held twice. */
async function unpack(open: Open, files: readonly string[], headerBytes: number, rowBytes: number) {
  const joined = new Uint8Array((TRAIN_ROWS + TEST_ROWS) * rowBytes);
  let filled = 0;
  for (const file of files) {
    const reader = (await open(file)).pipeThrough(gunzipStream()).getReader();
    let headerLeft = headerBytes;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const body = piece.value.subarray(headerLeft);
      headerLeft -= piece.value.length - body.length;
      joined.set(body, filled);
      filled += body.length;
    }
  }
  if (filled !== joined.length) throw new Error('the files are too short');
  return joined;
}

export async function readMnist(open: Open): Promise<Dataset> {
  const labels = await unpack(open, MNIST_FILES.labels, 8, 1);
  return createDataset({
    inputNames: Array.from({ length: SIDE * SIDE }, (_, at) => `pixel_${Math.floor(at / SIDE)}_${at % SIDE}`),
    classNames: [...'0123456789'],
    values: await unpack(open, MNIST_FILES.images, 16, SIDE * SIDE),
    labels: new Int32Array(labels),
    testRows: TEST_ROWS,
  });
}
