import { html } from 'lit';
import type { FoldResult, Metrics, Result } from '../../engine/types.ts';
import { count, figure, scoring } from '../../format.ts';
import { dataTable } from './data-table.ts';
import { given, View } from './view.ts';

type Column = [heading: string, metric: keyof Metrics, format: (value: number) => string];

function columnsFor({ data }: Result): Column[] {
  const { noun, format } = scoring(data.classes);
  const errors: Column[] = data.classes > 0 ? [] : [['Held-out RMSE', 'testRmse', figure]];
  return [
    [`Held-out ${noun}`, 'testAccuracy', format],
    [`Training ${noun}`, 'trainAccuracy', format],
    ...errors,
    ['Held-out cost', 'testCost', figure],
    ['Training cost', 'trainCost', figure],
    ['Surviving neurons', 'survivingNeurons', count],
    ['Pruned neurons', 'prunedNeurons', count],
    ['Pruned weights', 'prunedWeights', count],
    ['Gradient norm', 'gradientNorm', figure],
  ];
}

/** Laying out a row for each of a thousand folds would freeze the page. */
export const MOST_FOLDS = 50;

function foldHeading({ seed, fold, divergedAt, stoppedAt }: FoldResult, { spec }: Result): string {
  const name = spec.repeats > 1 ? `Seed ${seed}, fold ${fold}` : `Fold ${fold}`;
  if (divergedAt !== null) return `${name}, diverged at epoch ${count(divergedAt)}`;
  return stoppedAt === null ? name : `${name}, stopped at epoch ${count(stoppedAt)}`;
}

function table(result: Result) {
  const { perFold, beforeRefit } = result;
  const columns = columnsFor(result);
  const row = (heading: string, metrics: Metrics) => [
    heading,
    ...columns.map(([, metric, format]) => format(metrics[metric] ?? NaN)),
  ];
  const unlisted = perFold.length - MOST_FOLDS;
  return html`
    ${dataTable({
      caption: 'Result',
      columns: ['Fold', ...columns.map(([heading]) => heading)],
      rows: [
        row('Mean', result),
        ...(beforeRefit ? [row('Before refit', beforeRefit)] : []),
        ...perFold.slice(0, MOST_FOLDS).map((fold) => row(foldHeading(fold, result), fold)),
      ],
    })}
    ${unlisted > 0 ? html`<p class="hint">The mean covers ${count(unlisted)} more folds than are listed.</p>` : null}
  `;
}

class Results extends View {
  static override properties = given('result');
  declare result: Result | undefined;

  protected override render() {
    const { result } = this;
    return html`
      <div class="panel-head">
        <h2>Result</h2>
        ${result && html`<p class="hint">Fingerprint <code class="fingerprint">${result.fingerprint}</code></p>`}
      </div>
      ${result ? table(result) : html`<p class="hint">The scores of each fold appear when the run is finished.</p>`}
    `;
  }
}

customElements.define('pl-results', Results);
