import { createBrowserEngine } from '../../../web/engine/browser.ts';
import { resolveSpec } from '../../../web/spec/resolve.ts';
import { countFor } from '../race.js';

/**
 * Prunelab as the page calls it, with its frames kept. An engine restarts its workers for another thread
 * count and reloads them for other data, so each side of a race that differs in those has its own trainer.
 */
export class Trainer {
  #engine = createBrowserEngine();
  #threads;

  /** With `threads` left out, the engine chooses. */
  constructor(threads) {
    this.#threads = threads;
  }

  /** Gives the result, with the run's `frames` and `mode`. Throws if it diverged. */
  async train(choices, dataset, onProgress) {
    const frames = [];
    let mode;
    const result = await this.#engine.start(resolveSpec(choices), dataset, {
      threads: this.#threads,
      onFrame: (frame) => frames.push(frame),
      onStart: (started) => {
        mode = started;
      },
      onProgress,
    }).result;
    // A run that diverges stops early, and would look fast.
    const stop = result.notes.find(({ kind }) => kind === 'diverged');
    if (stop) throw new Error(`${JSON.stringify(choices)}: ${stop.message}`);
    return { ...result, frames, mode };
  }

  close() {
    return this.#engine.close();
  }
}

export function assertCostFell(who, before, after) {
  if (!(after < before)) throw new Error(`${who} did not train: its cost went from ${before} to ${after}.`);
}

export function assertTrained(what, { frames, trainCost }) {
  assertCostFell(`Prunelab, on ${what},`, frames[0].mean.trainCost, trainCost);
}

/** The epochs for which a run of this work takes about `milliseconds`. */
export function epochsFor(trainer, { choices, dataset }, milliseconds) {
  return countFor((epochs) => trainer.train({ ...choices, epochs }, dataset), milliseconds);
}
