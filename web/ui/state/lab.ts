import { createBrowserEngine } from '../../engine/browser.ts';
import { Lab } from '../../engine/lab.ts';
import { getDataset } from './datasets.ts';

/** Runs a study on workers of its own, so that the playground stays live, and frees them afterwards. */
export async function withLab<T>(study: (lab: Lab) => Promise<T>): Promise<T> {
  const lab = new Lab(createBrowserEngine(), async (spec) => ({ dataset: await getDataset(spec) }));
  try {
    return await study(lab);
  } finally {
    void lab.engine.close();
  }
}
