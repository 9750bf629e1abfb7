import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { sweepRows } from '../../model/tables.ts';
import { InputError } from '../../spec/errors.ts';
import { FIELDS, type Spec } from '../../spec/fields.ts';
import { changeField, choicesOf } from '../../spec/resolve.ts';
import { type SweepPoint, sweepChoices, sweepLambda } from '../../studies/sweep.ts';
import { StudyRun } from '../components/study-run.ts';
import { downloadCsv, fileName } from '../download.ts';
import { optionName } from '../format.ts';
import { shapeOf } from '../state/datasets.ts';
import { withLab } from '../state/lab.ts';
import { ifOpenable, openRun, plot, type Stop, stopTable } from './curve.ts';
import { lambdaText, sweepFigures } from './figures.ts';
import { StoreView } from './store-view.ts';

const PENALTIES = (FIELDS.penalty.kind.options as Spec['penalty'][]).filter((name) => name !== 'none');

class SweepView extends StoreView {
  readonly #sweep = new StudyRun<SweepPoint[]>(this);
  /** Follows the playground until the user picks one. */
  #picked: string | undefined;

  get #penalty(): string {
    const { penalty } = this.store.spec;
    return this.#picked ?? (penalty === 'none' ? 'group-lasso' : penalty);
  }

  protected override render() {
    const points = this.#sweep.report;
    const { spec, rules } = this.store;
    const penalties = PENALTIES.filter((name) => name === spec.penalty || rules.mayVary('penalty'));
    this.hidden = !rules.mayVary('lambda') || penalties.length === 0;
    const pick = ({ target }: Event) => {
      this.#picked = (target as HTMLSelectElement).value;
    };
    return html`
      <div class="panel-head">
        <h2>Sweep λ</h2>
        <div class="toolbar">
          <select aria-label="Regularizer to sweep" @change=${pick}>
            ${penalties.map((name) => html`<option value=${name} .selected=${name === this.#penalty}>${optionName(name)}</option>`)}
          </select>
          ${this.#sweep.controls('Sweep', () => this.#start())}
        </div>
      </div>
      <p class="hint">Trains afresh at each λ, on the same folds, to show what a penalty buys and what it costs.</p>
      ${guard([points, rules], () => points?.[0] && this.#findings(points[0], points))}
    `;
  }

  #start() {
    const { rules } = this.store;
    const shape = shapeOf(this.store.spec);
    const plain = changeField(this.store.spec, 'task', 'train', shape).spec;
    const { spec } =
      plain.penalty === this.#penalty ? { spec: plain } : changeField(plain, 'penalty', this.#penalty, shape);
    void this.#sweep.start(({ onUpdate, ...options }) =>
      withLab(async (lab) => {
        const usual = (await lab.prepare(sweepChoices(choicesOf(spec, shape)))).spec;
        const held = rules.forStudy(usual, ['penalty']);
        if (!held) throw new InputError('That regularizer does not go with what is fixed here.');
        const sofar: SweepPoint[] = [];
        const onPoint = (point: SweepPoint) => {
          sofar.push(point);
          onUpdate?.([...sofar]);
        };
        return sweepLambda(held, (one, how) => lab.train(one, how), { ...options, onPoint });
      }),
    );
  }

  #findings(first: SweepPoint, points: SweepPoint[]) {
    const open = (spec: Spec) => openRun(this.store, spec);
    const stops = points.map(
      (point): Stop => ({
        x: point.lambda,
        label: `λ ${lambdaText(point.lambda)}`,
        remark: point.notes.some(({ kind }) => kind === 'diverged') ? 'diverged' : '',
        metrics: point,
        spec: ifOpenable(this.store, point.spec),
      }),
    );
    const subject = `${optionName(first.spec.penalty)} on ${first.spec.data}`;
    return html`
      <div class="cards">${sweepFigures(points).map((figure) => plot(figure, subject, stops, open))}</div>
      <div class="toolbar">
        <button @click=${() => downloadCsv(fileName(first.spec, 'sweep'), sweepRows(points))}>Save the sweep as CSV</button>
      </div>
      ${stopTable('Every λ', 'Strength', first, stops, open)}
    `;
  }
}

customElements.define('pl-sweep', SweepView);
