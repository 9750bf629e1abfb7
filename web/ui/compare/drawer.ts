import type { Drawer } from '../components/drawers.ts';
import { revealDrawerWhen } from '../components/reveal-drawer.ts';

const id = 'compare';

export default {
  id,
  title: 'Compare',
  order: 25,
  attach: (store) => revealDrawerWhen(store, id, () => store.pins.length > 0),
  load: () => import('./panel.ts'),
} satisfies Drawer;
