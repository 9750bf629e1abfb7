import { decodeLink, type Envelope, encodeFragment } from '../../spec/link.ts';
import { isFramed } from './parent.ts';
import { site } from './site.ts';

/** Browsers drop history writes beyond about three a second, and a drag would make sixty. */
const DRAG_INTERVAL_MS = 350;

const OWN_ENTRY = 'prunelab';

/** Keeps the run in the address bar, with one history entry for each change that the user made. */
export class Address {
  #fragment = '';
  #dragging = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The link to the run that was last written, whether or not the browser let it into the address bar. */
  get link(): string {
    return site.url + this.#fragment;
  }

  /** Whether this page wrote the current history entry, as opposed to a link that the user opened. */
  get isOwnEntry(): boolean {
    return history.state === OWN_ENTRY;
  }

  /** The run in the address bar, if any. Throws an InputError for a damaged link. */
  read(): Envelope | undefined {
    this.#cancelPending();
    this.#dragging = false;
    return location.hash ? decodeLink(location.hash) : undefined;
  }

  /** Starts a history entry. A whole drag is one change, so it shares the entry that its first move made. */
  push(run: Envelope, dragging: boolean): void {
    if (dragging && this.#dragging) {
      this.replace(run);
      return;
    }
    this.endDrag();
    this.#dragging = dragging;
    this.#fragment = encodeFragment(run);
    // A frame's entries would take over the Back button of the page around it.
    this.#write(isFramed ? 'replaceState' : 'pushState');
  }

  replace(run: Envelope): void {
    this.#fragment = encodeFragment(run);
    if (this.#dragging) this.#timer ??= setTimeout(() => this.#write('replaceState'), DRAG_INTERVAL_MS);
    else this.#write('replaceState');
  }

  endDrag(): void {
    this.#dragging = false;
    if (this.#timer !== undefined) this.#write('replaceState');
  }

  #cancelPending() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #write(method: 'pushState' | 'replaceState') {
    this.#cancelPending();
    try {
      history[method](
        OWN_ENTRY,
        '',
        location.href.replace(/#.*|$/, () => this.#fragment),
      );
    } catch {
      // Some frames may not touch their history. The link on the page is still right.
    }
  }
}
