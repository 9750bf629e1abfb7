import { html } from 'lit';
import { isUrl } from '../../data/own/naming.ts';
import { count } from '../../format.ts';
import { messageOf } from '../../spec/errors.ts';
import { decodeLink, isLocal } from '../../spec/link.ts';
import { GIVEN_STORE, View } from '../components/view.ts';
import { download, fileName } from '../download.ts';
import '../single/button.ts';
import type { Store } from '../state/store.ts';
import { namesOf } from '../table/shelf.ts';
import { hasOwnData, runFileOf } from './parcel.ts';
import './table-choice.ts';
import type { TableChoice } from './table-choice.ts';

/** Chat tools cut a link at about this length. */
const CHAT_CHARACTERS = 2000;

function contents(link: string, ownData: boolean): string {
  const { spec, outcome, pins, table } = decodeLink(link);
  const what = pins ? 'this run and the pinned ones' : 'this run';
  const start = outcome
    ? `It replays ${what}, and says whether the bits match.`
    : 'This run has not finished, so the link has its settings and no fingerprint yet.';
  if (!ownData) return start;
  if (table) return `${start} The table is inside it.`;
  if (isUrl(spec.data)) return `${start} It holds the table’s whole address, and a hash to check it by.`;
  return `${start} It holds no row of ${namesOf(spec)}, so it asks for the file and checks its hash.`;
}

function cautions(link: string, { pins }: Store) {
  const texts = [
    pins.length > 0 &&
      !decodeLink(link).pins &&
      'The pinned runs are on other data, or other columns, so they are not shared. Open one of them under Compare first.',
    link.length > CHAT_CHARACTERS &&
      `At ${count(link.length)} characters, a chat tool may cut it short. A run file is safer there.`,
    isLocal(link) &&
      'It points to this computer. Others can open it with prunelab replay, or drop its run file on their own page.',
  ];
  return texts.map((text) => (text ? html`<p class="notice caution">${text}</p>` : null));
}

/** The ways to send a run: a link, a run file, or a whole page. */
class Share extends View {
  static override properties = {
    ...GIVEN_STORE,
    isSaving: { state: true },
    failure: { state: true },
  };
  declare store: Store;
  declare isSaving: boolean | undefined;
  declare failure: string | undefined;

  protected override render() {
    const { store } = this;
    const link = this.querySelector<TableChoice>('pl-table-choice')?.link ?? store.link;
    const ownData = hasOwnData(store);
    return html`
      <section>
        <h3>As a link</h3>
        <pl-copy label="Link to share" action="Copy" .text=${link}></pl-copy>
        <p class="hint link-contents" role="status">${contents(link, ownData)}</p>
        <pl-table-choice .store=${store} @link-change=${() => this.requestUpdate()}></pl-table-choice>
        ${cautions(link, store)}
      </section>
      <section>
        <h3>As a run file</h3>
        <button aria-disabled=${this.isSaving === true} @click=${this.#save}>${this.isSaving ? 'Saving…' : 'Save a run file'}</button>
        <p class="hint">
          The run${ownData ? ', with your data inside' : ''}, to hand in. Drop it on this page, or give it to <code>prunelab replay</code>.
        </p>
        ${this.failure ? html`<p class="notice bad" role="alert">${this.failure}</p>` : null}
      </section>
      <section>
        <h3>As a page of its own</h3>
        <pl-single-file .store=${store}></pl-single-file>
      </section>
    `;
  }

  async #save() {
    if (this.isSaving) return;
    this.isSaving = true;
    this.failure = undefined;
    try {
      download(`${fileName(this.store.spec, 'run')}.json`, await runFileOf(this.store));
    } catch (error) {
      this.failure = messageOf(error);
    }
    this.isSaving = false;
  }
}

customElements.define('pl-share', Share);

export const render = (store: Store) => html`<pl-share .store=${store}></pl-share>`;
