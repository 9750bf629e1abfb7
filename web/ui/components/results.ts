import { html } from 'lit';
import type { CommonMetric, FoldResult, Metrics, Result } from '../../engine/types.ts';
import { count, figure, percent } from '../format.ts';
import { given, View } from './view.ts';

const COLUMNS: [heading: string, metric: CommonMetric, format: (value: number) => string][] = [
  ['Held-out accuracy', 'testAccuracy', percent],
  ['Training accuracy', 'trainAccuracy', percent],
  ['Held-out cost', 'testCost', figure],
  ['Training cost', 'trainCost', figure],
  ['Surviving neurons', 'survivingNeurons', count],
  ['Pruned neurons', 'prunedNeurons', count],
  ['Pruned weights', 'prunedWeights', count],
  ['Gradient norm', 'gradientNorm', figure],
];

/** Laying out a row for each of a thousand folds would freeze the page. */
const MOST_FOLDS = 50;

function row(heading: string, metrics: Metrics) {
  return html`
    <tr>
      <th scope="row">${heading}</th>
      ${COLUMNS.map(([, metric, format]) => html`<td>${format(metrics[metric])}</td>`)}
    </tr>
  `;
}

function foldHeading({ seed, fold, divergedAt }: FoldResult, repeats: number): string {
  const name = repeats > 1 ? `Seed ${seed}, fold ${fold}` : `Fold ${fold}`;
  return divergedAt === null ? name : `${name}, diverged at epoch ${count(divergedAt)}`;
}

function table(result: Result) {
  const { perFold, beforeRefit, spec } = result;
  const unlisted = perFold.length - MOST_FOLDS;
  return html`
    <div class="table-scroll" role="region" aria-labelledby="results-title" tabindex="0">
      <table class="data-table">
        <thead>
          <tr><td></td>${COLUMNS.map(([heading]) => html`<th scope="col">${heading}</th>`)}</tr>
        </thead>
        <tbody class="means">${row('Mean', result)}${beforeRefit && row('Before refit', beforeRefit)}</tbody>
        <tbody>${perFold.slice(0, MOST_FOLDS).map((fold) => row(foldHeading(fold, spec.repeats), fold))}</tbody>
      </table>
    </div>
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
        <h2 id="results-title">Result</h2>
        ${result && html`<p class="hint">Fingerprint <code class="fingerprint">${result.fingerprint}</code></p>`}
      </div>
      ${result ? table(result) : html`<p class="hint">The scores of each fold appear when the run is finished.</p>`}
    `;
  }
}

customElements.define('pl-results', Results);
