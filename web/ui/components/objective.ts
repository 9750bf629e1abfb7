import { html, mathml, type TemplateResult } from 'lit';
import { count } from '../../format.ts';
import type { Spec } from '../../spec/fields.ts';
import { shapeOf } from '../state/datasets.ts';
import { given, View } from './view.ts';

type Formula = TemplateResult;

const sub = (base: string, index: string) => mathml`<msub><mi>${base}</mi><mi>${index}</mi></msub>`;
const sum = (index: string) =>
  mathml`<msub><mi mathvariant="normal">Σ</mi><mi>${index}</mi></msub><mspace width="0.15em"></mspace>`;
const fenced = (open: string, inner: Formula, close = open) =>
  mathml`<mrow><mo stretchy="false" lspace="0" rspace="0">${open}</mo>${inner}<mo stretchy="false" lspace="0" rspace="0">${close}</mo></mrow>`;
const power = (base: Formula, exponent: string) => mathml`<msup>${base}<mn>${exponent}</mn></msup>`;
const over = (below: Formula) => mathml`<mfrac><mn>1</mn>${below}</mfrac><mspace width="0.15em"></mspace>`;
const times = (share: number) =>
  share === 1 ? null : mathml`<mn>${Number(share.toPrecision(3))}</mn><mspace width="0.15em"></mspace>`;

/** Gives every term one height and depth, so that their baselines line up. */
const STRUT = mathml`<mspace height="1.5em" depth="1em"></mspace>`;
const HALF = over(mathml`<mn>2</mn>`);
const [Z, T] = [sub('z', 'i'), sub('t', 'i')];
const applied = (name: string, argument: Formula) => mathml`<mi>${name}</mi>${fenced('(', argument, ')')}`;
const meanSquare = (output: Formula, target: Formula) =>
  mathml`${over(mathml`<mrow><mn>2</mn><mi>n</mi></mrow>`)}${sum('i')}${power(fenced('‖', mathml`${output}<mo>−</mo>${target}`), '2')}`;

const ERRORS: Record<Spec['cost'], Formula> = {
  'cross-entropy': mathml`${over(mathml`<mi>n</mi>`)}${sum('i')}<mo form="prefix">−</mo><mi>log</mi><mspace width="0.15em"></mspace>${applied('p', T)}`,
  squared: meanSquare(applied('σ', Z), T),
  contraction: meanSquare(Z, applied('logit', T)),
};

const W = sub('w', 'k');
const squares = (name: string) =>
  mathml`${HALF}${sum('k')}<msubsup><mi>${name}</mi><mi>k</mi><mn>2</mn></msubsup>`;
const LASSO = mathml`${sum('k')}${fenced('|', W)}`;
const groups = (name: string) => mathml`${sum('j')}${fenced('‖', sub(name, 'j'))}`;

type Term = [share: number, formula: Formula, meaning: string];

function penalties({ penalty, alpha, inputPenalty, incomingL2, hidden }: Spec): Term[] {
  if (penalty === 'none') return [];
  const lasso = (share: number): Term => [share, LASSO, 'each weight'];
  const group = (share: number): Term => [
    hidden.length > 0 ? share : 0,
    groups('w'),
    'each neuron’s outgoing weights',
  ];
  const main: Record<typeof penalty, Term[]> = {
    l2: [[1, squares('w'), 'each weight']],
    lasso: [lasso(1)],
    'l-half': [[1, mathml`${sum('k')}${power(fenced('|', W), '1/2')}`, 'each weight']],
    'group-lasso': [group(1)],
    'sparse-group-lasso': [lasso(alpha), group(1 - alpha)],
  };
  const terms: Term[] = [
    ...main[penalty],
    [inputPenalty, groups('u'), 'each input’s weights'],
    [hidden.length > 0 ? incomingL2 : 0, squares('v'), 'each weight into a neuron'],
  ];
  return terms.filter(([share]) => share > 0);
}

/** What training minimizes, with the meaning of each term under it. */
class Objective extends View {
  static override properties = given('spec');
  declare spec: Spec;

  protected override render() {
    const { spec } = this;
    const error = shapeOf(spec).classes === 0 ? meanSquare(Z, T) : ERRORS[spec.cost];
    const isPenalized = spec.penalty !== 'none';
    const notes = [
      spec.cost === 'cross-entropy'
        ? 'p(t) is the probability given to a row’s true class.'
        : 'z is a row’s output sums and t its targets.',
      isPenalized &&
        spec.rampEpochs > 0 &&
        `λ rises to ${spec.lambda} over ${count(spec.rampEpochs)} epochs.`,
      isPenalized && spec.refitEpochs > 0 && 'The refit minimizes the cost alone.',
    ];
    const line = (formula: Formula, meaning: string) =>
      html`<li><math displaystyle="true">${STRUT}${formula}</math><span class="hint">${meaning}</span></li>`;
    return html`
      <h2>Objective</h2>
      <ul>
        ${line(mathml`${times(spec.errorScale)}${error}`, 'the cost, over the training rows')}
        ${penalties(spec).map(([share, formula, meaning]) =>
          line(
            mathml`<mo form="infix">+</mo>${times(share)}<mi>λ</mi><mspace width="0.15em"></mspace>${formula}`,
            meaning,
          ),
        )}
      </ul>
      <p class="hint">${notes.filter(Boolean).join(' ')}</p>
    `;
  }
}

customElements.define('pl-objective', Objective);
