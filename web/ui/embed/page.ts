import { html } from 'lit';
import { entryOf } from '../../data/catalog.ts';
import type { FieldName } from '../../spec/fields.ts';
import { isLocal } from '../../spec/link.ts';
import { normsPlot } from '../charts/norms.ts';
import { PLOTS, type Plot } from '../charts/plots.ts';
import { creditLine } from '../components/credits.ts';
import { MOST_FOLDS } from '../components/results.ts';
import { StorePage } from '../components/store-page.ts';
import icon from '../icon.svg?no-inline';
import { site } from '../state/site.ts';
import './embed.css';
import type { EmbedStore } from './embed-store.ts';
import { fields } from './fields.ts';
import { IN_FULL, MARKER, VIEWS, type ViewName } from './options.ts';

const CHARTS: Partial<Record<ViewName, Plot>> = { ...PLOTS, norms: normsPlot };

const alert = (message: string) => html`<p class="notice bad" role="alert">${message}</p>`;

/** A downloaded copy opens itself, where its reader may be offline or its site is on its author's computer. */
function fullLink(link: string): string {
  const own = new URL(location.href);
  const isCopy = /^(https?|file):$/.test(own.protocol) && !own.href.startsWith(new URL('.', link).href);
  if (!isCopy || !(isLocal(link) || own.protocol === 'file:')) return link;
  own.searchParams.delete(MARKER);
  own.searchParams.set(IN_FULL, '');
  own.hash = new URL(link).hash;
  return own.href;
}

/** Lays out the views that an embed's options name. */
export class EmbedPage extends StorePage<EmbedStore> {
  static override properties = { ...StorePage.properties, isTabBlocked: { state: true } };
  declare isTabBlocked: boolean | undefined;

  protected override offers(name: FieldName) {
    const { store } = this;
    if (name !== 'task' || !store.isFree(name)) return store.isFree(name);
    return this.#shows('smallest') && (store.spec.task === 'prune' || store.rules.maySearch(store.spec));
  }

  #shows(view: ViewName) {
    return this.store.options.views.includes(view);
  }

  #viewsAt(place: (typeof VIEWS)[ViewName]['place']) {
    return this.store.options.views.filter((view) => VIEWS[view].place === place);
  }

  protected override render() {
    const { options, faults, linkError } = this.store;
    return html`
      <header>
        <h1 class=${options.title ? '' : 'visually-hidden'}>${options.title || 'Prunelab'}</h1>
        ${faults.map(alert)}
      </header>
      ${linkError ? html`<main class="embed">${alert(linkError)}</main>` : this.main('embed', this.#views())}
      ${this.#footer()}
    `;
  }

  protected override updated() {
    const { options, spec } = this.store;
    document.title = options.title || 'Prunelab';
    // The table has its room from the start, so that the page around does not move when a result comes.
    this.style.setProperty('--result-rows', String(Math.min(MOST_FOLDS, spec.folds * spec.repeats) + 2));
  }

  #views() {
    const { store } = this;
    const { verdict, denial } = store;
    const isAmiss = verdict && verdict.kind !== 'match' && verdict.kind !== 'no-fingerprint';
    const drawers = [...this.#viewsAt('drawer'), ...(store.takesFiles ? ['table'] : [])];
    return html`
      ${this.#shows('summary') ? this.summary(isAmiss ? verdict : undefined) : this.#status(isAmiss ? verdict.message : undefined)}
      ${fields(store)}
      ${this.#shows('transport') ? this.time() : this.#runButton()}
      ${store.training.asksForFile ? null : this.#run()}
      ${denial ? html`<p class="notice caution denial" role="alert">${denial}</p>` : null}
      ${drawers.length > 0 && store.isSeen ? html`<pl-drawers .store=${store} .only=${drawers}></pl-drawers>` : null}
    `;
  }

  /** These make way for a request for the run's file, which would otherwise be out of sight. */
  #run() {
    return html`
      ${this.#stage()}
      ${this.#shows('objective') ? this.objective() : null}
      ${this.#shows('results') ? this.results() : null}
    `;
  }

  /** What the reader must be told even where there is no summary. */
  #status(mismatch: string | undefined) {
    const { failure } = this.store.training;
    const message = failure?.message ?? mismatch;
    return message ? alert(message) : null;
  }

  /** With no transport, a run that waits would have no way to start. */
  #runButton() {
    const { training, options, isSeen } = this.store;
    const waits = training.status === 'failed' || (training.status === 'waiting' && isSeen);
    if (!waits && options.autostart) return null;
    return html`<button class="primary lone-run" @click=${() => this.store.run()}>Run</button>`;
  }

  #stage() {
    const [pictures, charts] = [this.#viewsAt('picture'), this.#viewsAt('chart')];
    if (pictures.length + charts.length === 0) return null;
    const rows = Math.max(2 * Math.sign(pictures.length), pictures.length + Math.ceil(charts.length / 2));
    return html`
      <div class="embed-stage" .style=${`--rows: ${rows}`} data-pictures=${pictures.length} data-charts=${charts.length}>
        ${this.#shows('network') ? this.network() : null}
        ${this.#shows('map') ? this.map() : null}
        ${charts.map((name) => this.chart(CHARTS[name] as Plot))}
      </div>
    `;
  }

  /** A damaged link stays damaged, and does not turn into the default run. */
  get #link(): string {
    return fullLink(this.store.linkError ? site.url + location.hash : this.store.link);
  }

  #footer() {
    const { spec, linkError, verdict } = this.store;
    const link = this.#link;
    const entry = linkError ? undefined : entryOf(spec.data);
    return html`
      <footer>
        <p class="credit">${entry && creditLine(entry)}</p>
        ${verdict?.kind === 'match' ? html`<p class="verdict" title=${verdict.message}>Reproduced exactly</p>` : null}
        ${this.store.isChanged ? html`<button class="small start-over" @click=${this.#startOver}>Start over</button>` : null}
        <a class="open-in-full" href=${link} target="_blank" rel="noopener" @click=${this.#openInFull}>
          <img src=${icon} alt="" width="16" height="16">Open in full
        </a>
        ${
          this.isTabBlocked
            ? html`<div class="blocked"><p role="status">If no tab opened, paste this link into one.</p>
                <pl-copy label="Link to this run" action="Copy link" .text=${link}></pl-copy></div>`
            : null
        }
      </footer>
    `;
  }

  /** The button goes, and would take the keyboard's focus with it. */
  #startOver() {
    this.querySelector<HTMLElement>('.open-in-full')?.focus({ preventScroll: true });
    this.store.startOver();
  }

  /** A sandbox blocks a link's new tab without a word, or opens one that is sandboxed too. */
  async #openInFull(event: MouseEvent) {
    const isSandboxed = window.origin === 'null' && location.protocol !== 'file:';
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const tab = window.open(this.#link, '_blank');
    if (tab && !isSandboxed) {
      tab.opener = null;
      return;
    }
    this.isTabBlocked = true;
    await this.updateComplete;
    this.querySelector<HTMLElement>('.blocked input')?.focus();
  }
}

customElements.define('pl-embed', EmbedPage);
