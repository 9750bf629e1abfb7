import { html } from 'lit';
import type { Store } from '../state/store.ts';
import { type Drawer, drawLoaded } from './drawers.ts';
import { GIVEN_STORE, View } from './view.ts';

/** A window over the page, with a button in the masthead. Each is the default export of a `dialog.ts`. */
export type Dialog = Omit<Drawer, 'attach'>;

const DIALOGS = Object.values(
  import.meta.glob<Dialog>('../*/dialog.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order);

/** The buttons, and the one dialog that is open. A dialog that is shut leaves the page. */
class Dialogs extends View {
  static override properties = { ...GIVEN_STORE, open: { state: true } };
  declare store: Store;
  declare open: { dialog: Dialog; code: ReturnType<Dialog['load']> } | undefined;

  protected override render() {
    const dialog = this.open?.dialog;
    return html`
      ${DIALOGS.map(
        (each) =>
          html`<button aria-haspopup="dialog" @click=${() => this.#show(each)}>${each.title}</button>`,
      )}
      <dialog class="panel ${dialog?.id}-dialog" aria-labelledby="dialog-title" closedby="any" @close=${this.#forget}>
        <div class="dialog-head">
          <h2 id="dialog-title">${dialog?.title} this run</h2>
          <button @click=${() => this.querySelector('dialog')?.close()}>Close</button>
        </div>
        ${this.open && drawLoaded(this.open.code, this.store)}
      </dialog>
    `;
  }

  async #show(dialog: Dialog) {
    const code = dialog.load();
    await Promise.allSettled([code]);
    this.open = { dialog, code };
    await this.updateComplete;
    this.querySelector('dialog')?.showModal();
  }

  #forget() {
    this.open = undefined;
  }
}

customElements.define('pl-dialogs', Dialogs);
