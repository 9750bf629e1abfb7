import { searchSpec } from '../../spec/resolve.ts';
import type { Drawer } from '../components/drawers.ts';
import { OPEN_DRAWER } from '../components/open-drawer.ts';
import { revealDrawerWhen } from '../components/reveal-drawer.ts';
import { shapeOf } from '../state/datasets.ts';
import type { Store } from '../state/store.ts';

const id = 'smallest';

/** Makes a search the current run, unless one is under way or done. It starts however heavy it is. */
export function startSearch(store: Store): void {
  if (store.spec.task !== 'prune') store.open(searchSpec(store.spec, shapeOf(store.spec)));
  if (store.training.status === 'waiting' || store.training.status === 'failed') store.run();
}

export default {
  id,
  title: 'Smallest network',
  order: 10,
  attach(store) {
    addEventListener(OPEN_DRAWER, (event) => {
      if ((event as CustomEvent<string>).detail === id) startSearch(store);
    });
    revealDrawerWhen(store, id, () => store.spec.task === 'prune');
  },
  load: () => import('./view.ts'),
} satisfies Drawer;
