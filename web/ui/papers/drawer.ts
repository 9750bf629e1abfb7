import type { Drawer } from '../components/drawers.ts';

export default {
  id: 'papers',
  title: 'Papers',
  order: 40,
  load: () => import('./papers.ts'),
} satisfies Drawer;
