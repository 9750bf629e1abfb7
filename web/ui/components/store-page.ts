import { html, type TemplateResult } from 'lit';
import '../charts/chart-view.ts';
import type { Plot } from '../charts/plots.ts';
import '../network/network-view.ts';
import type { FieldName, Spec } from '../../spec/fields.ts';
import { lacksFile } from '../state/datasets.ts';
import type { Store } from '../state/store.ts';
import { type Drawer, drawLoaded } from './drawers.ts';
import './interventions.ts';
import './objective.ts';
import './results.ts';
import './summary.ts';
import './transport.ts';
import { type Request, View } from './view.ts';

/** What the whole page and an embed are made of. State goes down from the store, and requests come back up. */
export abstract class StorePage<Kind extends Store = Store> extends View {
  static override properties = { intervening: { state: true } };
  declare intervening: boolean | undefined;
  protected readonly store: Kind;
  #mapCode: ReturnType<Drawer['load']> | undefined;

  constructor(store: Kind) {
    super();
    this.store = store;
    store.addEventListener('change', () => this.requestUpdate());
  }

  /** Whether the views should offer to change a field. */
  protected offers(_name: FieldName): boolean {
    return true;
  }

  protected openSpec(spec: Spec): void {
    this.store.open(spec);
  }

  protected setField({ name, text, dragging }: Request<'set-field'>['detail']): void {
    this.store.setField(name, text, dragging);
  }

  #toggleInterventions() {
    this.intervening = !this.intervening;
    if (this.intervening) this.store.holdFrame();
  }

  protected main(layout: string, content: TemplateResult) {
    const { store } = this;
    return html`
      <main
        class=${layout}
        data-status=${store.training.status}
        ?data-unshaped=${lacksFile(store.player.recording.spec)}
        ?data-stale=${store.stale && !store.catchingUp}
        @set-field=${({ detail }: Request<'set-field'>) => this.setField(detail)}
        @set-fields=${({ detail }: Request<'set-fields'>) => store.setFields(detail)}
        @open-spec=${({ detail }: Request<'open-spec'>) => this.openSpec(detail)}
        @intervene=${({ detail }: Request<'intervene'>) => store.intervene(detail)}
        @undo-event=${({ detail }: Request<'undo-event'>) => store.undoEvent(detail)}
        @toggle-interventions=${this.#toggleInterventions}
        @hold-frame=${() => store.holdFrame()}
        @end-drag=${() => store.endDrag()}
        @run-command=${({ detail }: Request<'run-command'>) => store[detail]()}
        @seek-frame=${({ detail }: Request<'seek-frame'>) => store.seek(detail)}
        @show-fold=${({ detail }: Request<'show-fold'>) => store.showFold(detail)}
      >${content}</main>
    `;
  }

  protected summary(verdict: Store['verdict']) {
    const { spec, training, player } = this.store;
    return html`
      <pl-summary
        .spec=${spec}
        .status=${training.status}
        .progress=${training.progress}
        .mode=${training.mode}
        .paused=${player.held}
        .failure=${training.failure?.message}
        .asksForFile=${training.asksForFile}
        .result=${player.recording.result}
        .verdict=${verdict}
        ?data-fixed=${!this.offers('task')}
      ></pl-summary>
    `;
  }

  protected time() {
    const { spec, training, player, stale, interventionFrame, refusals } = this.store;
    const fixed = !this.offers('events');
    const intervening = this.intervening === true && !fixed;
    return html`
      <div class="time">
        <pl-transport
          .spec=${player.recording.spec}
          .frames=${player.recording.frames}
          .index=${player.index}
          .status=${training.status}
          .paused=${player.held || (player.resting && !stale)}
          .atEnd=${player.atEnd && !stale}
          .intervening=${intervening}
          .fixed=${fixed}
        ></pl-transport>
        <pl-interventions .spec=${spec} .frame=${interventionFrame} .open=${intervening} .fixed=${fixed}
          .setsLambda=${this.offers('lambda')} .setsRate=${this.offers('learningRate')}
          .error=${refusals.events?.message}></pl-interventions>
      </div>
    `;
  }

  protected network() {
    const { spec, player, fold, interventionFrame } = this.store;
    const { recording, index } = player;
    return html`
      <pl-network class="panel" .spec=${recording.spec} .names=${recording.dataset} .frame=${recording.frames[index]}
        .fold=${fold} .widths=${this.offers('hidden') ? spec.hidden : undefined}
        .changeAt=${interventionFrame?.epoch} .fixed=${!this.offers('events')}>
      </pl-network>
    `;
  }

  protected chart(plot: Plot) {
    const { recording, index } = this.store.player;
    return html`
      <pl-chart class="panel" .plot=${plot} .spec=${recording.spec} .frames=${recording.frames} .index=${index}
        .fold=${this.store.fold} .result=${recording.result}></pl-chart>
    `;
  }

  protected map() {
    this.#mapCode ??= import('../learned/stage-map.ts');
    return html`<div class="stage-map panel"><h2>Decision map</h2>${drawLoaded(this.#mapCode, this.store)}</div>`;
  }

  protected objective() {
    return html`<pl-objective class="panel" .spec=${this.store.spec}></pl-objective>`;
  }

  protected results() {
    return html`<pl-results class="panel" .result=${this.store.player.recording.result}></pl-results>`;
  }
}
