import type { Store } from '../state/store.ts';
import type { View } from './view.ts';

/**
 * Opens a drawer whenever the run comes to need it, as a link's may. The tab, unlike `openDrawer`, starts nothing
 * heavy and never scrolls the page around a frame.
 */
export function revealDrawerWhen(store: Store, id: string, isNeeded: () => boolean): void {
  let wasNeeded = false;
  const follow = async () => {
    const began = !wasNeeded && isNeeded();
    wasNeeded = isNeeded();
    if (!began) return;
    // The drawer may be opening already, and a click would then shut it.
    await document.querySelector<View>('pl-drawers')?.updateComplete;
    document.querySelector<HTMLElement>(`#tab-${id}[aria-expanded="false"]`)?.click();
  };
  store.addEventListener('change', follow);
  void follow();
}
