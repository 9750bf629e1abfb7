import { html } from 'lit';
import { GIVEN_STORE, View } from '../components/view.ts';
import '../share/table-choice.ts';
import type { TableChoice } from '../share/table-choice.ts';
import '../single/button.ts';
import { site } from '../state/site.ts';
import type { Store } from '../state/store.ts';
import { cautionsFor, suitedTo } from './advice.ts';
import { segment } from './choices.ts';
import './maker.css';
import { type Options, writeOptions } from './options.ts';
import './preview.ts';
import { SNIPPETS, type SnippetName } from './snippets.ts';

/** Until the preview has given its own, and where there can be none. */
const USUAL_HEIGHT = 640;
/** Room for a line that wraps in another font, and for a note that comes up. */
const SPARE_HEIGHT = 24;

/** They outlast the dialog, as a course has many embeds of one kind. A kind goes by the views that suit it. */
const lastChosen = new Map<string, Options>();

/** Chooses an embed's options, previews it, and gives the text to paste. */
class Maker extends View {
  static override properties = {
    ...GIVEN_STORE,
    kind: { state: true },
    measured: { state: true },
  };
  declare store: Store;
  declare kind: SnippetName | undefined;
  declare measured: number | undefined;

  protected override render() {
    const { store, kind = 'iframe', measured } = this;
    const suited = suitedTo(store);
    const options = lastChosen.get(String(suited.views)) ?? suited;
    const link = this.querySelector<TableChoice>('pl-table-choice')?.link ?? store.link;
    const height = Math.ceil(((measured ?? USUAL_HEIGHT) + SPARE_HEIGHT) / 10) * 10;
    const kinds = (Object.keys(SNIPPETS) as SnippetName[]).map((name) =>
      segment('kind', SNIPPETS[name].label, name === kind, () => {
        this.kind = name;
      }),
    );
    return html`
      <pl-embed-choices .options=${options} .spec=${store.spec} @choose=${this.#choose}></pl-embed-choices>
      <section class="preview" aria-label="Preview" tabindex="0">${this.#preview(link, options)}</section>
      <section class="snippet" aria-label="Text to paste">
        <pl-table-choice .store=${store} @link-change=${() => this.requestUpdate()}></pl-table-choice>
        <div class="segments" role="radiogroup" aria-label="Kind of snippet">${kinds}</div>
        <pl-copy label="Snippet" action="Copy" rows="3" .text=${SNIPPETS[kind].write({ link, options, height })}></pl-copy>
        <p class="hint">${SNIPPETS[kind].hint}</p>
        ${cautionsFor(store, link, options).map((text) => html`<p class="notice caution">${text}</p>`)}
        <pl-single-file .store=${store} .query=${new URLSearchParams(writeOptions(options))}></pl-single-file>
      </section>
    `;
  }

  /** A downloaded copy asks nothing of the network, so it cannot show its site. */
  #preview(link: string, options: Options) {
    if (!location.href.startsWith(site.url) || location.protocol === 'file:') {
      return html`<p class="hint">A downloaded copy has no preview, so check the height where you paste it.</p>`;
    }
    const measure = ({ detail }: CustomEvent<number>) => {
      this.measured = detail;
    };
    return html`<pl-embed-preview .link=${link} .options=${options} @measure=${measure}></pl-embed-preview>`;
  }

  #choose({ detail }: CustomEvent<Options>) {
    lastChosen.set(String(suitedTo(this.store).views), detail);
    this.requestUpdate();
  }
}

customElements.define('pl-embed-maker', Maker);

export const render = (store: Store) => html`<pl-embed-maker .store=${store}></pl-embed-maker>`;
