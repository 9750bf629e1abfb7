import { html } from 'lit';
import { isToy } from '../../data/catalog.ts';
import '../charts/chart-view.ts';
import { normsPlot } from '../charts/norms.ts';
import { PLOTS, type Plot } from '../charts/plots.ts';
import '../network/network-view.ts';
import type { Spec } from '../../spec/fields.ts';
import { resolveSpec } from '../../spec/resolve.ts';
import icon from '../icon.svg?no-inline';
import type { Store } from '../state/store.ts';
import type { Recording } from '../state/training.ts';
import './controls.ts';
import './copy.ts';
import './dialogs.ts';
import { credits } from './credits.ts';
import { type Drawer, drawLoaded } from './drawers.ts';
import './interventions.ts';
import './objective.ts';
import './results.ts';
import './summary.ts';
import './transport.ts';
import { type Request, View } from './view.ts';

/** The charts that a run has the data for, those of the first screen first. */
function plotsOf({ spec, frames }: Recording): Plot[] {
  if (spec.hidden.length === 0) return [PLOTS.weights, PLOTS.accuracy, PLOTS.cost];
  const norms = frames[0]?.snapshots[0]?.norms.length === 0 ? [] : [normsPlot];
  return [PLOTS.neurons, PLOTS.accuracy, ...norms, PLOTS.weights, PLOTS.cost];
}

/** Lays the page out. It alone knows the store: state goes down to the views, and requests come back up. */
export class App extends View {
  static override properties = { intervening: { state: true } };
  declare intervening: boolean | undefined;
  readonly #store: Store;
  #mapCode: ReturnType<Drawer['load']> | undefined;

  constructor(store: Store) {
    super();
    this.#store = store;
    store.addEventListener('change', () => this.requestUpdate());
  }

  protected override render() {
    const { linkError, link } = this.#store;
    return html`
      <header class="masthead">
        <h1><img src=${icon} alt="" width="24" height="24">Prunelab</h1>
        <p>Watch a neural network prune itself.</p>
        ${linkError ? null : html`<pl-copy label="Link to this run" action="Copy link" .text=${link}></pl-copy><pl-dialogs .store=${this.#store}></pl-dialogs>`}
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
        <button class="primary" @click=${() => this.#store.open(resolveSpec())}>Open the default run</button>
      </main>
    `;
  }

  #open(spec: Spec) {
    this.#store.open(spec);
    this.scrollIntoView();
  }

  /** The controls stay in view as the page scrolls, but the Run button that large data waits for does not. */
  #setField({ name, text, dragging }: Request<'set-field'>['detail']) {
    this.#store.setField(name, text, dragging);
    if (name === 'data' && this.#store.training.status === 'waiting') this.scrollIntoView();
  }

  #toggleInterventions() {
    this.intervening = !this.intervening;
    if (this.intervening) this.#store.holdFrame();
  }

  #map() {
    this.#mapCode ??= import('../learned/stage-map.ts');
    return html`<div class="stage-map panel"><h2>Decision map</h2>${drawLoaded(this.#mapCode, this.#store)}</div>`;
  }

  #playground() {
    const store = this.#store;
    const { spec, training, player } = store;
    const { recording, index } = player;
    const frame = recording.frames[index];
    const chart = (plot: Plot) => html`
      <pl-chart class="panel" .plot=${plot} .spec=${recording.spec} .frames=${recording.frames} .index=${index}
        .fold=${store.fold}></pl-chart>
    `;
    const hasMap = isToy(recording.spec.data);
    const plots = plotsOf(recording);
    const mainPlots = plots.splice(0, hasMap ? 1 : 2);
    return html`
      <main
        class="playground"
        data-status=${training.status}
        ?data-stale=${store.stale && !store.catchingUp}
        @set-field=${({ detail }: Request<'set-field'>) => this.#setField(detail)}
        @set-fields=${({ detail }: Request<'set-fields'>) => store.setFields(detail)}
        @open-spec=${({ detail }: Request<'open-spec'>) => this.#open(detail)}
        @intervene=${({ detail }: Request<'intervene'>) => store.intervene(detail)}
        @undo-event=${({ detail }: Request<'undo-event'>) => store.undoEvent(detail)}
        @toggle-interventions=${this.#toggleInterventions}
        @hold-frame=${() => store.holdFrame()}
        @end-drag=${() => store.endDrag()}
        @run-command=${({ detail }: Request<'run-command'>) => store[detail]()}
        @seek-frame=${({ detail }: Request<'seek-frame'>) => store.seek(detail)}
        @show-fold=${({ detail }: Request<'show-fold'>) => store.showFold(detail)}
      >
        <pl-summary
          .spec=${spec}
          .status=${training.status}
          .progress=${training.progress}
          .mode=${training.mode}
          .paused=${player.held}
          .failure=${training.failure?.message}
          .result=${recording.result}
          .verdict=${store.verdict}
        ></pl-summary>
        <div class="time">
          <pl-transport
            .spec=${recording.spec}
            .frames=${recording.frames}
            .index=${index}
            .status=${training.status}
            .paused=${player.held}
            .atEnd=${player.atEnd && !store.stale}
            .intervening=${this.intervening === true}
          ></pl-transport>
          <pl-interventions .spec=${spec} .frame=${store.interventionFrame} .open=${this.intervening}
            .error=${store.refusals.events?.message}></pl-interventions>
        </div>
        <pl-network class="panel" .spec=${recording.spec} .names=${recording.dataset} .frame=${frame} .fold=${store.fold}
          .widths=${spec.hidden} .changeAt=${store.interventionFrame?.epoch}>
        </pl-network>
        <pl-controls .spec=${spec} .followed=${store.followed} .refusals=${store.refusals} .failure=${training.failure}>
        </pl-controls>
        <div class="main-charts">${hasMap ? this.#map() : null}${mainPlots.map(chart)}</div>
        <pl-drawers .store=${store}></pl-drawers>
        <div class="details">
          <h2 class="section-title">This run in detail</h2>
          <div class="more-charts">${plots.map(chart)}</div>
          <pl-objective class="panel" .spec=${spec}></pl-objective>
          <pl-results class="panel" .result=${recording.result}></pl-results>
        </div>
      </main>
    `;
  }
}

customElements.define('pl-app', App);
