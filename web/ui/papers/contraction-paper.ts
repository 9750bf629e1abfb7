import { html } from 'lit';
import { entryOf } from '../../data/catalog.ts';
import { count } from '../../format.ts';
import { DATA_FIELDS } from '../../spec/fields/data.ts';
import type { Spec } from '../../spec/fields.ts';
import { resolveSpec } from '../../spec/resolve.ts';
import { type Comparison, compareCosts, shortSteps } from '../../studies/papers/contraction.ts';
import { EXPERIMENTS, type Experiment } from '../../studies/papers/published.ts';
import { CONTRACTION_DIFFERENCES, comparisonSheet } from '../../studies/papers/sheets.ts';
import { StudyRun } from '../components/study-run.ts';
import { given, View } from '../components/view.ts';
import { withLab } from '../state/lab.ts';
import type { Rules } from '../state/rules.ts';
import { comparisonFigures } from './figures.ts';
import { choice, figuresView, sheetView } from './parts.ts';

const NETWORKS = EXPERIMENTS.map((preset): [string, string] => [
  preset,
  `${preset === 'notmnist' ? 'notMNIST' : 'MNIST'} 784-${resolveSpec({ preset }).hidden.join('-')}-10`,
]);

const RATES: [string, string][] = [
  ['same', 'The same for both'],
  ['fair', 'Each cost’s best (fair)'],
];

/** The contraction paper's experiments, with both costs training at once. */
class ContractionPaper extends View {
  static override properties = given('playground', 'rules');
  declare rules: Rules;
  /** The playground's run, whose data stands for notMNIST when it is the user's own. */
  declare playground: Spec;

  readonly #choices = { experiment: 'mnist-300-100', length: 'short', rates: 'same' };
  readonly #run = new StudyRun<Comparison>(this);

  protected override render() {
    const preset = this.#choices.experiment as Experiment;
    const lengths: [string, string][] = [
      ['short', `Short: ${count(shortSteps(preset))} steps`],
      ['full', `Full: ${count(resolveSpec({ preset }).steps)} steps`],
    ];
    const { report, running } = this.#run;
    return html`
      <h2>The contraction paper</h2>
      <p class="hint">
        <cite>A New Training Method for Feedforward Neural Networks Based on Geometric Contraction Property of
        Activation Functions</cite>.
      </p>
      <p class="paper-remark">${CONTRACTION_DIFFERENCES}</p>
      <div class="paper-choices">
        ${this.#choice('Experiment', 'experiment', NETWORKS)} ${this.#choice('Length', 'length', lengths)}
        ${this.#choice('Rate for each cost', 'rates', RATES)}
        ${this.#run.controls('Compare the costs', () => this.#compare())}
      </div>
      <p class="hint">
        ${
          preset === 'notmnist'
            ? 'notMNIST is not built in: load its IDX images and labels in the playground first.'
            : 'MNIST is a download of 11 MB.'
        }
        Points along a curve score a sample of the test images, and the last one scores them all.
      </p>
      ${report && [sheetView(comparisonSheet(report), this.rules), figuresView(report, comparisonFigures, running)]}
    `;
  }

  /** A change leaves a run alone, as it may be minutes in. Its caption says what it is. */
  #choice(label: string, name: 'experiment' | 'length' | 'rates', options: [string, string][]) {
    return choice(label, options, this.#choices[name], (value) => {
      this.#choices[name] = value;
      this.requestUpdate();
    });
  }

  #compare() {
    const { experiment, length, rates } = this.#choices;
    const isOwn = experiment === 'notmnist' && !entryOf(this.playground.data);
    const data = Object.entries(this.playground).filter(([name]) => isOwn && name in DATA_FIELDS);
    const choices = { ...Object.fromEntries(data), full: length === 'full', fair: rates === 'fair' };
    const threads = Math.max(1, Math.min(8, navigator.hardwareConcurrency >> 1));
    void this.#run.start((options) =>
      withLab((one) =>
        withLab((other) => compareCosts([one, other], experiment, choices, { ...options, threads })),
      ),
    );
  }
}

customElements.define('pl-contraction-paper', ContractionPaper);
