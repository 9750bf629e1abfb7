export const OPEN_DRAWER = 'open-drawer';
export const DRAWER_OPENED = 'drawer-opened';

/** Opens a drawer from anywhere in the page. Resolves once the page has scrolled to it. */
export function openDrawer(id: string): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener(DRAWER_OPENED, resolve, { once: true });
    dispatchEvent(new CustomEvent(OPEN_DRAWER, { detail: id }));
  });
}
