import { html } from 'lit';
import { CATALOG, entryOf } from '../../data/catalog.ts';
import { messageOf } from '../../spec/errors.ts';
import { given, View } from '../components/view.ts';
import type { Store } from '../state/store.ts';
import { saveSingleFile } from './save.ts';
import './single.css';

const KIT_BYTES = 1e6;
const BASE64_GROWTH = 4 / 3;

/** Downloads the playground as one HTML file, and says beforehand what goes into it. */
class SingleFile extends View {
  static override properties = {
    store: { attribute: false, hasChanged: () => true },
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
    const { data } = this.store.spec;
    const dataBytes = data === 'mnist' ? CATALOG.mnist.downloadBytes : 0;
    const megabytes = Math.round((KIT_BYTES + dataBytes * BASE64_GROWTH) / 1e6);
    const hint = `About ${megabytes} MB${data === 'mnist' ? ', with MNIST inside' : ''}. It works from disk with no network, and on a course site.`;
    return html`
      <button aria-disabled=${this.working === true} @click=${this.#save}>
        Download as one HTML file${entryOf(data) ? '' : ', with your table inside'}
      </button>
      <span class="hint" role="status">${this.working ? 'Making the file…' : hint}</span>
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
