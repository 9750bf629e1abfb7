import type { Drawer } from '../components/drawers.ts';

export default {
  id: 'lessons',
  title: 'Lessons',
  order: 15,
  load: () => import('./view.ts'),
} satisfies Drawer;
