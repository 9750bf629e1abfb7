import type { Drawer } from '../components/drawers.ts';
import { openDrawer } from '../components/open-drawer.ts';
import { revealDrawerWhen } from '../components/reveal-drawer.ts';
import type { Store } from '../state/store.ts';
import './drop.css';
import type { TableSession } from './session.ts';

const ID = 'table';

const isIn = (target: EventTarget | null, selector: string) =>
  target instanceof Element && target.matches(selector);

async function hand(store: Store, give: (session: TableSession) => void) {
  // A run file scrolls back up to its run, so the drawer's own scrolling must be over by then.
  const [{ sessionOf }] = await Promise.all([import('./session.ts'), openDrawer(ID)]);
  give(sessionOf(store));
}

function takeDrops(store: Store) {
  // A file chooser takes its own drops.
  const isOurs = ({ dataTransfer, defaultPrevented, target }: DragEvent) =>
    dataTransfer?.types.includes('Files') === true && !defaultPrevented && !isIn(target, '[type="file"]');
  const mark = (dragging: boolean) => document.body.toggleAttribute('data-dropping', dragging);
  addEventListener('dragover', (event) => {
    if (mark(isOurs(event))) event.preventDefault();
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || mark(false));
  addEventListener('drop', (event) => {
    mark(false);
    if (!isOurs(event)) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    void hand(store, (session) => session.takeFiles(files));
  });
}

function takePastes(store: Store) {
  addEventListener('paste', ({ target, clipboardData }) => {
    if (isIn(target, 'textarea, input:is([type="text"], [type="url"])')) return;
    const text = clipboardData?.getData('text/plain') ?? '';
    const files = [...(clipboardData?.files ?? [])];
    // A spreadsheet puts a picture of the cells on the clipboard too, so text comes first.
    if (/[\r\n]|#v=\d+&/.test(text.trim())) void hand(store, (session) => session.takeText(text));
    else if (files.length > 0) void hand(store, (session) => session.takeFiles(files));
  });
}

export default {
  id: ID,
  title: 'Your data',
  order: 20,
  attach(store) {
    takeDrops(store);
    takePastes(store);
    revealDrawerWhen(store, ID, () => store.training.asksForFile);
  },
  load: () => import('./panel.ts'),
} satisfies Drawer;
