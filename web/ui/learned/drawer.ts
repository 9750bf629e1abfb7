import type { Drawer } from '../components/drawers.ts';

export default {
  id: 'learned',
  title: 'What it learned',
  order: 5,
  load: () => import('./view.ts'),
} satisfies Drawer;
