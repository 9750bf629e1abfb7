import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Result, Search } from '../../engine/types.ts';
import { count, counted, percent } from '../../format.ts';
import { type FinalModel, finalSpec, prunesInputs } from '../../model/final.ts';
import type { Spec } from '../../spec/fields.ts';
import { searchSpec } from '../../spec/resolve.ts';
import { INPUT_PRUNING, pointSpec } from '../../spec/task.ts';
import { openDrawer } from '../components/open-drawer.ts';
import { totalNeurons } from '../format.ts';
import { Errand } from '../model/errand.ts';
import { droppedColumns, fitInPage } from '../model/fitting.ts';
import { shapeOf } from '../state/datasets.ts';
import type { Store } from '../state/store.ts';
import type { Recording } from '../state/training.ts';
import { ifOpenable, openRun, plot, type Stop, stopTable } from './curve.ts';
import { startSearch } from './drawer.ts';
import { normFigure, scoreOf, sizeFigure } from './figures.ts';
import { StoreView } from './store-view.ts';

function answer(result: Result, { smallest, plateau }: Search) {
  const { name, format } = scoreOf(result);
  const { spec, majorityAccuracy, balancedAccuracy = Number.NaN } = result;
  const baseline =
    majorityAccuracy === null
      ? ''
      : `Always answering the commonest class scores ${percent(majorityAccuracy)}; with every class weighed alike, the search scores ${percent(balancedAccuracy)}.`;
  return html`
    <p class="answer">
      On ${spec.data}, <strong>${count(smallest)} of ${counted(totalNeurons(spec), 'neuron')}</strong> will do,
      at <strong>${format(result.testAccuracy)}</strong> ${name}.
    </p>
    <p class="hint">
      That is the smallest size within a point of the plateau, ${format(plateau)}${majorityAccuracy === null ? '' : ', that gives up no class'}. The score is nested: each fold
      chose its own size, ${count(result.survivingNeurons)} on average, and was scored on rows that had no say.
      ${baseline}
    </p>
  `;
}

function stopsOf(store: Store, { spec }: Result, { points, best, smallest }: Search): Stop[] {
  return points.map((point) => ({
    x: point.size,
    label: counted(point.size, 'neuron'),
    remark: [point.size === best && 'best', point.size === smallest && 'smallest'].filter(Boolean).join(', '),
    metrics: point,
    spec: ifOpenable(store, pointSpec(spec, point.size)),
  }));
}

/** The search is the page's own run, so the address bar holds it. Its chart stays while its points are opened. */
class SearchView extends StoreView {
  #found: Recording | undefined;
  readonly #final = new Errand<FinalModel>(this);

  protected override willUpdate() {
    const { training } = this.store;
    if (training === this.#found || training.spec.task !== 'prune') return;
    if (this.#found) this.#final.clear();
    this.#found = training.result && training;
    const spec = training.result && finalSpec(training.result);
    if (spec && prunesInputs(spec)) void this.#final.start((options) => fitInPage(spec, options));
  }

  protected override render() {
    const result = this.#found?.result;
    const { spec, rules } = this.store;
    this.hidden = !result && spec.task !== 'prune' && !rules.maySearch(spec);
    return html`
      <div class="panel-head"><h2>How small can it be?</h2>${this.#controls()}</div>
      <div role="status">
        ${
          result?.search
            ? answer(result, result.search)
            : html`<p class="hint">Raises λ until one neuron is left, refits the network at each size on the way,
                and scores each on held-out rows.</p>`
        }
        
        ${this.#final.report && droppedColumns(this.#final.report)}
      </div>
      ${this.#final.view()}
      ${guard([this.#found, this.store.fold, rules], () => result?.search && this.#findings(result, result.search))}
    `;
  }

  #controls() {
    const { store } = this;
    const { spec, training, rules } = store;
    if (spec.task !== 'prune' && !rules.maySearch(spec)) return null;
    const status = spec.task === 'prune' ? training.status : 'waiting';
    const busy = status === 'loading' || status === 'training';
    return html`
      <div class="toolbar">
        ${busy ? html`<progress aria-label="Progress of the search" .value=${training.progress}></progress>` : null}
        ${guard([spec, rules], () => this.#inputSwitch())}
        <button class=${busy || status === 'done' ? '' : 'primary'} aria-disabled=${status === 'done'}
          @click=${() => (busy ? store.reset() : startSearch(store))}>${busy ? 'Cancel' : 'Search'}</button>
      </div>
      ${status === 'failed' ? html`<p class="notice bad">${training.failure?.message}</p>` : null}
    `;
  }

  #inputSwitch() {
    const { store } = this;
    const isOn = store.spec.inputPenalty > 0;
    const flipped = {
      ...searchSpec(store.spec, shapeOf(store.spec)),
      inputPenalty: isOn ? 0 : INPUT_PRUNING.prune,
    };
    if (!store.rules.mayOpen(flipped)) return null;
    return html`<label><input type="checkbox" .checked=${isOn} @change=${() => store.open(flipped)}> Drop input columns too</label>`;
  }

  #findings(result: Result, search: Search) {
    const { store } = this;
    const open = (spec: Spec) => openRun(store, spec);
    const stops = stopsOf(store, result, search);
    const fold = Math.min(store.fold, result.spec.folds - 1);
    const norms = normFigure(result.spec, this.#found?.frames ?? [], fold, search.smallest);
    const final = ifOpenable(store, finalSpec(result));
    const takeAway = () => {
      if (store.spec !== result.spec) open(finalSpec(result));
      openDrawer('export');
    };
    return html`
      <div class="cards">
        ${plot(sizeFigure(result, search), `± one standard error.${final ? ' Pick a point to open it.' : ''}`, stops, open)}
        ${plot(norms, `in fold ${fold + 1}, with the last to go in colour`)}
      </div>
      <div class="toolbar">
        ${final && html`<button class="primary" @click=${() => open(final)}>Open the smallest as a run</button>`}
        ${store.rules.hasDrawer('export') ? html`<button @click=${takeAway}>Take it away</button>` : null}
      </div>
      ${stopTable('Every size', 'At most', result, stops, open)}
    `;
  }
}

customElements.define('pl-size-search', SearchView);
