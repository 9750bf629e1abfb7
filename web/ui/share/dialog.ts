import type { Dialog } from '../components/dialogs.ts';

export default { id: 'share', title: 'Share', order: 10, load: () => import('./view.ts') } satisfies Dialog;
