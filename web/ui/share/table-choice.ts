import { html } from 'lit';
import { dataKey, shortName } from '../../data/own/naming.ts';
import { shown } from '../../data/table/wording.ts';
import { writeLink } from '../../share/envelopes.ts';
import type { Packed } from '../../share/packed.ts';
import { messageOf } from '../../spec/errors.ts';
import { GIVEN_STORE, View } from '../components/view.ts';
import { carriedFor } from '../state/carried.ts';
import type { Store } from '../state/store.ts';
import { hasOwnData, packedData } from './parcel.ts';
import './share.css';

/**
 * The checkbox with which users put their table in a link. It is empty where there is nothing to choose, and
 * emits `link-change` whenever the choice has changed its `link`.
 */
export class TableChoice extends View {
  static override properties = GIVEN_STORE;
  declare store: Store;
  /** With the key of its data, as Back can change the run under an open dialog. */
  #chosen: { key: string; packed: Packed | undefined } | undefined;
  #isPacking = false;
  #refusal: string | undefined;

  /** The link to the current run, with the table if that was chosen. */
  get link(): string {
    return writeLink({ link: this.store.link, packed: this.#packed });
  }

  get #packed(): Packed | undefined {
    return this.#chosen?.key === dataKey(this.store.spec) ? this.#chosen.packed : undefined;
  }

  protected override render() {
    const { spec } = this.store;
    if (!hasOwnData(this.store) || carriedFor(spec)?.table) return null;
    const leftOut = spec.ignore.length > 0 ? ', without the columns that are left out' : '';
    return html`
      <label>
        <input type="checkbox" .checked=${this.#isPacking || this.#packed !== undefined} @change=${this.#choose}>
        Put my table in the link
      </label>
      <p class="hint">Anyone who has the link can then read ${shown(shortName(spec.data))}${leftOut}.</p>
      ${this.#refusal ? html`<p class="notice bad" role="alert">${this.#refusal}</p>` : null}
    `;
  }

  async #choose({ target }: Event) {
    const box = target as HTMLInputElement;
    const key = dataKey(this.store.spec);
    this.#chosen = this.#refusal = undefined;
    this.#isPacking = box.checked;
    this.requestUpdate();
    try {
      const packed = box.checked ? await packedData(this.store) : undefined;
      writeLink({ link: this.store.link, packed });
      if (box.checked) this.#chosen = { key, packed };
    } catch (error) {
      this.#refusal = messageOf(error);
    }
    this.#isPacking = false;
    this.requestUpdate();
    this.dispatchEvent(new Event('link-change'));
  }
}

customElements.define('pl-table-choice', TableChoice);
