import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Figure } from '../charts/figure.ts';
import '../charts/plot-view.ts';
import { count, figure, percent } from '../../format.ts';
import { dataTable } from '../components/data-table.ts';
import { given, View } from '../components/view.ts';
import { Latest } from './latest.ts';
import { gather, inUnits, thin, winner } from './rows.ts';
import type { Scene } from './scene.ts';

const MOST_ROWS = 10_000;
const MOST_DOTS = 400;
const MOST_VALUES = 8e6;
const MOST_SCORES = 1e6;
const MOST_PRODUCTS = 5e9;
const MOST_CLASSES_IN_MATRIX = 12;
/** Headings longer than this together stand upright, to fit a phone. */
const LETTERS_ACROSS = 28;
const LISTED_MISTAKES = 10;

interface Answers {
  scene: Scene;
  actual: number[];
  predicted: number[];
}

async function answer(scene: Scene): Promise<Answers> {
  const { dataset, setup, model, snapshot, engine } = scene;
  const classes = dataset.classNames.length;
  const most = Math.min(
    classes > 0 ? Math.min(MOST_ROWS, MOST_SCORES / classes) : MOST_DOTS,
    MOST_VALUES / dataset.inputNames.length / dataset.values.BYTES_PER_ELEMENT,
    MOST_PRODUCTS / snapshot.weights.length,
  );
  const rows = thin(setup.testRows, most);
  const { outputs } = await engine.predict(model, gather(dataset, rows));
  return {
    scene,
    actual: Array.from(rows, (row) => dataset.labels[row] as number),
    predicted: Array.from(rows, (_, at) =>
      classes > 0 ? winner(outputs.subarray(at * classes, (at + 1) * classes)) : (outputs[at] as number),
    ),
  };
}

/** How often each pair occurs, under the key actual × classes + predicted. */
function countPairs({ actual, predicted }: Answers, classes: number): Map<number, number> {
  const pairs = new Map<number, number>();
  for (const [at, label] of actual.entries()) {
    const key = label * classes + (predicted[at] as number);
    pairs.set(key, (pairs.get(key) ?? 0) + 1);
  }
  return pairs;
}

function matrix(names: string[], pairs: Map<number, number>) {
  const rows = names.map((name, actual) => {
    const counts = names.map((_, predicted) => pairs.get(actual * names.length + predicted) ?? 0);
    const total = counts.reduce((sum, rows) => sum + rows, 0) || 1;
    const cell = (rows: number, predicted: number) => html`
      <span class="confusion-cell" data-kind=${rows === 0 ? 'none' : predicted === actual ? 'right' : 'wrong'}
        .style=${`--share: ${Math.sqrt(rows / total)}`}>${rows}</span>
    `;
    return [name, ...counts.map(cell)];
  });
  const isCrowded = names.join('').length > LETTERS_ACROSS;
  const headings = names.map((name) => html`<span class=${isCrowded ? 'upright' : ''}>${name}</span>`);
  return html`
    <p class="hint confusion-axis">Predicted</p>
    ${dataTable({ caption: 'Confusion matrix', columns: ['Actual', ...headings], rows })}
  `;
}

function commonestMistakes(names: string[], pairs: Map<number, number>) {
  const rows = [...pairs]
    .map(([key, rows]) => ({ actual: Math.floor(key / names.length), predicted: key % names.length, rows }))
    .filter(({ actual, predicted }) => actual !== predicted)
    .sort((a, b) => b.rows - a.rows)
    .slice(0, LISTED_MISTAKES)
    .map(({ actual, predicted, rows }) => [names[actual], names[predicted], count(rows)]);
  if (rows.length === 0) return null;
  return html`
    <p class="hint">${count(names.length)} classes are too many for a matrix. These are the commonest mistakes.</p>
    ${dataTable({ caption: 'Commonest mistakes', columns: ['Actual', 'Predicted', 'Rows'], rows })}
  `;
}

function rowsShown({ actual, scene }: Answers): string {
  const all = scene.setup.testRows.length;
  return `${count(actual.length)} held-out rows${actual.length < all ? ` (a sample of ${count(all)})` : ''}`;
}

function confusion(answers: Answers) {
  const names = answers.scene.dataset.classNames;
  const right = answers.actual.filter((label, at) => label === answers.predicted[at]).length;
  const draw = names.length > MOST_CLASSES_IN_MATRIX ? commonestMistakes : matrix;
  return html`
    <p class="hint"><b>${percent(right / answers.actual.length)}</b> right, of this fold’s ${rowsShown(answers)}.</p>
    ${draw(names, countPairs(answers, names.length))}
  `;
}

function scatter(answers: Answers) {
  const { target } = answers.scene.dataset.encoding;
  const points = answers.actual.map((value, at) => ({
    x: inUnits(target, value),
    y: inUnits(target, answers.predicted[at] as number),
  }));
  const actual = points.map(({ x }) => x);
  const diagonal = [Math.min(...actual), Math.max(...actual)].map((x) => ({ x, y: x }));
  const chart: Figure = {
    title: 'Predicted',
    x: { label: 'Actual', format: figure },
    y: { label: 'Predicted', format: figure },
    lines: [
      { label: 'Predicted', points, dots: 'only' },
      { label: 'Perfect', points: diagonal, colour: 'line-strong', dash: 1, width: 1 },
    ],
  };
  return html`
    <p class="hint">This fold’s ${rowsShown(answers)}. A perfect answer lies on the line.</p>
    <pl-plot .figure=${chart}></pl-plot>
  `;
}

/** How the fold's held-out rows are answered. */
class HeldOutView extends View {
  static override properties = given('scene');
  declare scene: Scene;

  readonly #answers = new Latest(this, answer);

  protected override render() {
    this.#answers.ask(this.scene);
    const { answer: answers, error } = this.#answers;
    const isReal = (answers?.scene ?? this.scene).dataset.classNames.length === 0;
    return html`
      <h2>${isReal ? 'Predicted against actual' : 'Confusion matrix'}</h2>
      ${answers ? guard([answers], () => (isReal ? scatter : confusion)(answers)) : html`<p class="hint">${error}</p>`}
    `;
  }
}

customElements.define('pl-held-out', HeldOutView);
