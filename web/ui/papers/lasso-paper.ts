import { html } from 'lit';
import { type PublishedTable, TABLES } from '../../studies/papers/published.ts';
import { type Selection, selectAsThePaper } from '../../studies/papers/selection.ts';
import { GROUP_LASSO_DIFFERENCES, selectionSheet, tableSheet } from '../../studies/papers/sheets.ts';
import { findTables, reproduceTables, type TableReport, tableChoices } from '../../studies/papers/tables.ts';
import { StudyRun } from '../components/study-run.ts';
import { given, View } from '../components/view.ts';
import { withLab } from '../state/lab.ts';
import type { Rules } from '../state/rules.ts';
import { selectionFigures, tableFigures } from './figures.ts';
import { choice, figuresView, sheetView } from './parts.ts';

const OPTIONS = {
  table: TABLES.map(({ table, data, hidden }): [string, string] => [
    String(table),
    `${table}: ${data}, ${hidden} neurons`,
  ]),
  preset: [
    ['paper-calibrated', 'Calibrated'],
    ['paper', 'As printed'],
  ],
  repeats: [
    ['1', '1'],
    ['3', '3'],
    ['10', '10'],
  ],
} satisfies Record<string, [string, string][]>;

/** One table of the group Lasso paper at a time, with its figures and the selection of its η and λ. */
class LassoPaper extends View {
  static override properties = given('rules');
  declare rules: Rules;

  readonly #choices = { table: '2', preset: 'paper-calibrated', repeats: '1' };
  readonly #table = new StudyRun<TableReport>(this);
  readonly #selection = new StudyRun<Selection>(this);

  override connectedCallback() {
    super.connectedCallback();
    if (this.#table.status === 'waiting') this.#compute();
  }

  protected override render() {
    const table = this.#table.report;
    const selection = this.#selection.report;
    return html`
      <h2>The group Lasso paper</h2>
      <p class="hint">
        Alemu, Wu and Zhao, <cite>Feedforward Neural Networks with a Hidden Layer Regularization Method</cite>,
        Symmetry 10(10):525, 2018.
      </p>
      <p class="paper-remark">${GROUP_LASSO_DIFFERENCES}</p>
      <div class="paper-choices">
        ${this.#choice('Table', 'table')} ${this.#choice('Paper’s settings', 'preset')}
        ${this.#choice('Seeds to average', 'repeats')}
        ${this.#table.controls('Compute the table', () => this.#compute())}
      </div>
      ${table && [sheetView(tableSheet(table), this.rules), figuresView(table, tableFigures, this.#table.running)]}
      <div class="paper-section">
        <p class="paper-remark">The paper picks η at λ = 0, then raises λ until the accuracy degrades.</p>
        ${this.#selection.controls('Select η and λ', () => this.#select())}
      </div>
      ${
        selection && [
          sheetView(selectionSheet(selection), this.rules),
          figuresView(selection, selectionFigures, this.#selection.running),
        ]
      }
    `;
  }

  #choice(label: string, name: keyof typeof OPTIONS) {
    return choice(label, OPTIONS[name], this.#choices[name], (value) => {
      this.#choices[name] = value;
      this.#selection.clear();
      this.#compute();
    });
  }

  #compute() {
    const choices = { ...this.#choices };
    void this.#table.start((options) =>
      withLab(async (lab) => (await reproduceTables(lab, findTables(choices.table), choices, options))[0]),
    );
  }

  #select() {
    const network = tableChoices(findTables(this.#choices.table)[0] as PublishedTable, this.#choices);
    void this.#selection.start((options) => withLab((lab) => selectAsThePaper(lab, network, options)));
  }
}

customElements.define('pl-lasso-paper', LassoPaper);
