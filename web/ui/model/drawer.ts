import type { Drawer } from '../components/drawers.ts';

export default { id: 'export', title: 'Export', order: 60, load: () => import('./view.ts') } satisfies Drawer;
