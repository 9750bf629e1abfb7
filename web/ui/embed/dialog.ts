import type { Dialog } from '../components/dialogs.ts';

export default { id: 'embed', title: 'Embed', order: 20, load: () => import('./maker.ts') } satisfies Dialog;
