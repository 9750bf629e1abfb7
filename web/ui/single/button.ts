import { html } from 'lit';
import { CATALOG } from '../../data/catalog.ts';
import { messageOf } from '../../spec/errors.ts';
import { GIVEN_STORE, given, View } from '../components/view.ts';
import { hasOwnData } from '../share/parcel.ts';
import { isFramed } from '../state/parent.ts';
import type { Store } from '../state/store.ts';
import { saveSingleFile } from './save.ts';
import './single.css';

const KIT_BYTES = 1e6;
const BASE64_GROWTH = 4 / 3;

const roughly = (bytes: number) => `About ${Math.round(bytes / 1e6)} MB`;

function describe(store: Store): string {
  // A sandbox drops a download in silence, and a page cannot ask whether it will.
  const use =
    isFramed && self.origin === 'null'
      ? 'If nothing is saved, this frame forbids downloads: open the link in a tab of its own.'
      : 'It works from disk with no network, and on a course site.';
  if (hasOwnData(store))
    return `${roughly(KIT_BYTES)} plus your data, which anyone with the file can read. ${use}`;
  if (store.spec.data !== 'mnist') return `${roughly(KIT_BYTES)}. ${use}`;
  return `${roughly(KIT_BYTES + CATALOG.mnist.downloadBytes * BASE64_GROWTH)}, with MNIST inside. ${use}`;
}

/** Downloads the playground as one HTML file, and says beforehand what goes into it. */
class SingleFile extends View {
  static override properties = {
    ...GIVEN_STORE,
    ...given('query'),
    working: { state: true },
    failure: { state: true },
  };
  declare store: Store;
  /** The options of an embed, for the file to open with. */
  declare query: URLSearchParams | undefined;
  declare working: boolean;
  declare failure: string | undefined;

  protected override render() {
    return html`
      <button aria-disabled=${this.working === true} @click=${this.#save}>
        Download as one HTML file${hasOwnData(this.store) ? ', with your data inside' : ''}
      </button>
      <span class="hint" role="status">${this.working ? 'Making the file…' : describe(this.store)}</span>
      ${this.failure && html`<p class="notice bad" role="alert">${this.failure}</p>`}
    `;
  }

  async #save() {
    if (this.working) return;
    this.working = true;
    this.failure = undefined;
    try {
      await saveSingleFile(this.store, this.query);
    } catch (error) {
      this.failure = `The file could not be made: ${messageOf(error).replace(/\.$/, '')}.`;
    }
    this.working = false;
  }
}

customElements.define('pl-single-file', SingleFile);
