import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { whenSeen } from '../state/framed.ts';
import { isFramed } from '../state/parent.ts';
import type { Store } from '../state/store.ts';
import { DRAWER_OPENED, OPEN_DRAWER } from './open-drawer.ts';
import { GIVEN_STORE, given, View } from './view.ts';

/** A part of the page that appears on request. Each is the default export of a `drawer.ts` in its own folder. */
export interface Drawer {
  id: string;
  title: string;
  /** Its place among the tabs. */
  order: number;
  /** Called once, as the page starts, for a drawer that listens while it is shut. */
  attach?(store: Store): void;
  /** Fetches its code. `render` ties its views to the store, and is called after every change. */
  load(): Promise<{ render(store: Store): TemplateResult }>;
}

const DRAWERS = Object.values(
  import.meta.glob<Drawer>('../*/drawer.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order);

const attached = new Set<Drawer>();

/** How far down the window the tabs stand once one is opened. */
const TABS_PLACE = 0.15;

/** Draws a part of the page once its code has arrived. */
export function drawLoaded(load: ReturnType<Drawer['load']>, store: Store) {
  return until(
    load.then(
      ({ render }) => render(store),
      () =>
        html`<p role="alert">This part of the page could not be loaded. Check the connection and reload.</p>`,
    ),
  );
}

/** A row of tabs. A drawer that was opened stays in the page, hidden, so that its work is not lost. */
class Drawers extends View {
  static override properties = {
    ...GIVEN_STORE,
    ...given('only'),
    open: { state: true },
  };
  declare store: Store;
  /** The ids of the drawers to offer, if not all. The first of them starts open. */
  declare only: readonly string[] | undefined;
  declare open: string | undefined;
  readonly #loads = new Map<Drawer, ReturnType<Drawer['load']>>();

  get #offered(): Drawer[] {
    return DRAWERS.filter(({ id }) => this.only?.includes(id) ?? true);
  }

  protected override willUpdate() {
    const [first] = this.#offered;
    const isOffered = this.open === undefined ? this.hasUpdated : this.only?.includes(this.open);
    if (this.only && first && !isOffered) void this.#show(first);
  }

  protected override updated() {
    for (const drawer of this.#offered.filter((each) => !attached.has(each))) {
      attached.add(drawer);
      const attach = () => drawer.attach?.(this.store);
      // A drawer may open for a link and train at once, as that of a comparison does.
      if (isFramed && !this.only) void whenSeen().then(attach);
      else attach();
    }
  }

  protected override firstUpdated() {
    addEventListener(OPEN_DRAWER, async (event) => {
      const drawer = this.#offered.find(({ id }) => id === (event as CustomEvent<string>).detail);
      if (!drawer) return;
      await this.#show(drawer);
      this.scrollIntoView();
      this.querySelector<HTMLElement>(`#tab-${drawer.id}`)?.focus({ preventScroll: true });
      dispatchEvent(new Event(DRAWER_OPENED));
    });
  }

  protected override render() {
    return html`
      <div class="drawer-tabs">
        ${this.#offered.map(
          (drawer) => html`
            <button id="tab-${drawer.id}" aria-expanded=${this.open === drawer.id} @click=${() => this.#toggle(drawer)}>
              ${drawer.title}
            </button>
          `,
        )}
      </div>
      ${[...this.#loads].map(
        ([{ id }, load]) =>
          html`<section id="drawer-${id}" aria-labelledby="tab-${id}" ?hidden=${this.open !== id}>${drawLoaded(load, this.store)}</section>`,
      )}
    `;
  }

  async #toggle(drawer: Drawer) {
    if (this.open === drawer.id) {
      this.open = undefined;
      return;
    }
    await this.#show(drawer);
    // The tabs are at the foot of the first screen, so what they open would be out of sight.
    const excess = this.getBoundingClientRect().top - innerHeight * TABS_PLACE;
    if (excess > 0) scrollBy(0, excess);
  }

  async #show(drawer: Drawer) {
    if (!this.#loads.has(drawer)) this.#loads.set(drawer, drawer.load());
    this.open = drawer.id;
    await Promise.allSettled([this.#loads.get(drawer)]);
    await new Promise(requestAnimationFrame);
  }
}

customElements.define('pl-drawers', Drawers);
