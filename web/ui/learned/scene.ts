import { entryOf } from '../../data/catalog.ts';
import type { Dataset } from '../../data/dataset.ts';
import type { Engine } from '../../engine/engine.ts';
import { snapshotModel } from '../../engine/model.ts';
import type { FoldSetup, Model, Snapshot } from '../../engine/types.ts';
import type { Spec } from '../../spec/fields.ts';
import type { Store } from '../state/store.ts';

/** The network on show, with its data. It is the same object for as long as the frame and the fold stand. */
export interface Scene {
  spec: Spec;
  dataset: Dataset;
  snapshot: Snapshot;
  setup: FoldSetup;
  model: Model;
  epoch: number;
  engine: Engine;
}

let latest: Scene | undefined;

/** The scene, or a sentence on why there is none. */
export function sceneOf({ player, fold, engine }: Store): Scene | string {
  const { spec, dataset, frames } = player.recording;
  const frame = frames[player.index];
  const snapshot = frame?.snapshots[fold];
  if (!dataset || !frame || !snapshot) return 'This fills in as the network trains.';
  if (latest?.snapshot === snapshot) return latest;
  const model = snapshotModel(spec, dataset, snapshot);
  if (!model || !snapshot.setup) {
    return player.atEnd
      ? 'This run is too large for its weights to be kept. Try fewer folds or a smaller network.'
      : 'A network of this size keeps its weights for the last frame only. This fills in when that frame is on show.';
  }
  latest = { spec, dataset, snapshot, setup: snapshot.setup, model, epoch: frame.epoch, engine };
  return latest;
}

/** The size of a row as a picture, if it is one. */
export function imageOf({ spec, dataset }: Pick<Scene, 'spec' | 'dataset'>): Dataset['image'] {
  const image = dataset.image ?? entryOf(spec.data)?.image;
  return image && image.width * image.height === dataset.inputNames.length ? image : undefined;
}
