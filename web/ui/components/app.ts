import { html } from 'lit';
import '../charts/chart-view.ts';
import { normsPlot } from '../charts/norms.ts';
import { PLOTS, type Plot } from '../charts/plots.ts';
import '../network/network-view.ts';
import type { Spec } from '../../spec/fields.ts';
import { resolveSpec } from '../../spec/resolve.ts';
import icon from '../icon.svg?no-inline';
import type { Store } from '../state/store.ts';
import './controls.ts';
import { credits } from './credits.ts';
import './drawers.ts';
import './interventions.ts';
import './objective.ts';
import './results.ts';
import './share.ts';
import './summary.ts';
import './transport.ts';
import { type Request, View } from './view.ts';

/** Lays the page out. It alone knows the store: state goes down to the views, and requests come back up. */
export class App extends View {
  static override properties = { intervening: { state: true } };
  declare intervening: boolean | undefined;
  readonly #store: Store;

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
        ${linkError ? null : html`<pl-share .link=${link}></pl-share>`}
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

  #toggleInterventions() {
    this.intervening = !this.intervening;
    if (this.intervening) this.#store.holdFrame();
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
    // With no norms to draw, the count of pruned weights or neurons takes their place.
    const hasNorms =
      recording.spec.hidden.length > 0 && recording.frames[0]?.snapshots[0]?.norms.length !== 0;
    const counts = recording.spec.hidden.length > 0 ? [PLOTS.neurons, PLOTS.weights] : [PLOTS.weights];
    const [lead, ...others] = [...(hasNorms ? [normsPlot] : []), ...counts, PLOTS.cost];
    return html`
      <main
        class="playground"
        data-status=${training.status}
        ?data-stale=${store.stale && !store.catchingUp}
        @set-field=${({ detail }: Request<'set-field'>) => store.setField(detail.name, detail.text, detail.dragging)}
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
        <div class="main-charts">${[lead as Plot, PLOTS.accuracy].map(chart)}</div>
        <pl-drawers .store=${store}></pl-drawers>
        <div class="details">
          <h2 class="section-title">This run in detail</h2>
          <pl-objective class="panel" .spec=${spec}></pl-objective>
          <div class="more-charts">${others.map(chart)}</div>
          <pl-results class="panel" .result=${recording.result}></pl-results>
        </div>
      </main>
    `;
  }
}

customElements.define('pl-app', App);
