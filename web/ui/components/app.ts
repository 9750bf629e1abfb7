import { html } from 'lit';
import { isToy } from '../../data/catalog.ts';
import type { Spec } from '../../spec/fields.ts';
import { resolveSpec } from '../../spec/resolve.ts';
import { normsPlot } from '../charts/norms.ts';
import { PLOTS, type Plot } from '../charts/plots.ts';
import icon from '../icon.svg?no-inline';
import type { Store } from '../state/store.ts';
import type { Recording } from '../state/training.ts';
import './controls.ts';
import './copy.ts';
import './dialogs.ts';
import { credits } from './credits.ts';
import { StorePage } from './store-page.ts';
import type { Request } from './view.ts';

/** The charts that a run has the data for, those of the first screen first. */
function plotsOf({ spec, frames }: Recording): Plot[] {
  if (spec.hidden.length === 0) return [PLOTS.weights, PLOTS.accuracy, PLOTS.cost];
  const norms = frames[0]?.snapshots[0]?.norms.length === 0 ? [] : [normsPlot];
  return [PLOTS.neurons, PLOTS.accuracy, ...norms, PLOTS.weights, PLOTS.cost];
}

/** Lays the whole page out. */
export class App extends StorePage {
  readonly #cautions: readonly string[];

  constructor(store: Store, cautions: readonly string[]) {
    super(store);
    this.#cautions = cautions;
  }

  protected override render() {
    const { linkError, link } = this.store;
    const caveat = link.includes('&result=') ? '' : ', with no fingerprint until the run ends';
    return html`
      ${this.#cautions.map((text) => html`<p class="notice caution" role="alert">${text}</p>`)}
      <header class="masthead">
        <h1><img src=${icon} alt="" width="24" height="24">Prunelab</h1>
        <p>Watch a neural network prune itself.</p>
        ${linkError ? null : html`<pl-copy label="Link to this run" action="Copy link" .text=${link} .caveat=${caveat}></pl-copy><pl-dialogs .store=${this.store}></pl-dialogs>`}
      </header>
      ${linkError ? this.#brokenLink(linkError) : this.#playground()}
      ${credits}
    `;
  }

  #brokenLink(message: string) {
    return html`
      <main class="broken-link panel">
        <h2>This link cannot be replayed</h2>
        <p role="alert">${message}</p>
        <button class="primary" @click=${() => this.store.open(resolveSpec())}>Open the default run</button>
      </main>
    `;
  }

  protected override openSpec(spec: Spec) {
    super.openSpec(spec);
    this.scrollIntoView();
  }

  /** The controls stay in view as the page scrolls, but the Run button that large data waits for does not. */
  protected override setField(change: Request<'set-field'>['detail']) {
    super.setField(change);
    if (change.name === 'data' && this.store.training.status === 'waiting') this.scrollIntoView();
  }

  #playground() {
    const { store } = this;
    const { recording } = store.player;
    const hasMap = isToy(recording.spec.data);
    const charts = plotsOf(recording).map((plot) => this.chart(plot));
    const mainCharts = charts.splice(0, hasMap ? 1 : 2);
    return this.main(
      'playground',
      html`
        ${this.summary(store.verdict)}
        ${this.time()}
        ${this.network()}
        <pl-controls .spec=${store.spec} .followed=${store.followed} .refusals=${store.refusals}
          .failure=${store.training.failure}></pl-controls>
        <div class="main-charts">${hasMap ? this.map() : null}${mainCharts}</div>
        <pl-drawers .store=${store}></pl-drawers>
        <div class="details">
          <h2 class="section-title">This run in detail</h2>
          <div class="more-charts">${charts}</div>
          ${this.objective()}
          ${this.results()}
        </div>
      `,
    );
  }
}

customElements.define('pl-app', App);
