export const OPEN_DRAWER = 'open-drawer';

/** Opens a drawer from anywhere in the page, and scrolls to it. */
export function openDrawer(id: string): void {
  dispatchEvent(new CustomEvent(OPEN_DRAWER, { detail: id }));
}
