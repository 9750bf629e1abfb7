import { searchSpec } from '../../spec/resolve.ts';
import type { Drawer } from '../components/drawers.ts';
import { OPEN_DRAWER } from '../components/open-drawer.ts';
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
    addEventListener(OPEN_DRAWER, (event) => {
      if ((event as CustomEvent<string>).detail !== id) return;
      searching = true;
      startSearch(store);
    });
    // A link to a search shows its chart. The tab, unlike `openDrawer`, starts nothing heavy and never scrolls
    // the page around a frame.
    const follow = () => {
      const began = !searching && store.spec.task === 'prune';
      searching = store.spec.task === 'prune';
      if (began) document.querySelector<HTMLElement>(`#tab-${id}[aria-expanded="false"]`)?.click();
    };
    store.addEventListener('change', follow);
    follow();
  },
  load: () => import('./view.ts'),
} satisfies Drawer;
