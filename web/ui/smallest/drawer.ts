import { searchSpec } from '../../spec/resolve.ts';
import type { Drawer } from '../components/drawers.ts';
import { OPEN_DRAWER, openDrawer } from '../components/open-drawer.ts';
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
    let searching = false;
    let showingOnly = false;
    addEventListener(OPEN_DRAWER, (event) => {
      if ((event as CustomEvent<string>).detail === id && !showingOnly) startSearch(store);
    });
    // A link to a search shows its chart, and like any other link, waits for a click if it is heavy.
    const follow = () => {
      const began = !searching && store.spec.task === 'prune';
      searching = store.spec.task === 'prune';
      showingOnly = true;
      if (began) openDrawer(id);
      showingOnly = false;
    };
    store.addEventListener('change', follow);
    follow();
  },
  load: () => import('./view.ts'),
} satisfies Drawer;
