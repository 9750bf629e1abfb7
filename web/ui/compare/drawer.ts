import type { Drawer } from '../components/drawers.ts';

export default {
  id: 'compare',
  title: 'Compare',
  order: 25,
  load: () => import('./panel.ts'),
} satisfies Drawer;
