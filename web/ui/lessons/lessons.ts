import type { Choices } from '../../spec/fields.ts';

export interface Lesson {
  id: string;
  title: string;
  /** Each claim here is checked by a test that trains the runs. */
  text: string;
  /** What to do next. */
  exercise: string;
  /** The view that makes the point. */
  picture: 'map' | 'weights';
  runs: { label: string; choices: Choices }[];
}

const NOISY: Choices = {
  data: 'gaussians',
  labelNoise: 0.2,
  trainShare: 0.3,
  hidden: [32],
  activation: 'tanh',
  epochs: 2000,
};
const DESCENT: Choices = { optimizer: 'gd', epochs: 3000, refitEpochs: 0, threshold: 0.00099 };
const SHORT: Choices = { data: 'wine', penalty: 'none', optimizer: 'gd', epochs: 100, learningRate: 0.3 };

export const LESSONS: Lesson[] = [
  {
    id: 'overfitting',
    title: 'Noisy labels overfit, and pruning cures it',
    text: 'A straight line parts these two clouds, but the network trains on few points, and a fifth of their labels were made wrong. With no penalty, 32 neurons bend the boundary around the wrong labels: over 90% right in training, and under 80% on held-out points. Under group Lasso a neuron costs more than a few wrong labels are worth. Fewer than two survive on average, and held-out accuracy is back over 90%. Early stopping gets there too, but keeps all 32.',
    exercise: 'Raise the training share to 1 with no penalty. Do more points help as much as pruning did?',
    picture: 'map',
    runs: [
      { label: 'No penalty', choices: { ...NOISY, penalty: 'none' } },
      { label: 'Group Lasso', choices: { ...NOISY, lambda: 0.06 } },
      { label: 'Early stopping', choices: { ...NOISY, penalty: 'none', patience: 100 } },
    ],
  },
  {
    id: 'lasso',
    title: 'Lasso against group Lasso',
    text: 'Lasso charges for each weight by itself, so it makes zeros everywhere: the neurons that survive here have lost over 40% of their weights. Group Lasso charges for all of a neuron’s outgoing weights together, so a neuron goes whole or stays whole, and the survivors keep over 99% of theirs. Both score over 95% on the wines. Scattered zeros show which inputs matter; only whole neurons make the matrices smaller.',
    exercise: 'Try sparse group Lasso, which mixes the two.',
    picture: 'weights',
    runs: [
      { label: 'Lasso', choices: { data: 'wine', penalty: 'lasso' } },
      { label: 'Group Lasso', choices: { data: 'wine' } },
    ],
  },
  {
    id: 'too-much',
    title: 'Too much λ',
    text: 'λ is the price of a neuron. At 0.1 a single neuron pays its way, and still names over 90% of the held-out irises. At 0.3 none does. The whole layer is pruned, the inputs no longer reach the output, and the network gives one answer for every flower: right a third of the time, on training rows too. That is underfitting, and the refit cannot undo it.',
    exercise: 'Drag λ between the two, and find the edge of the cliff.',
    picture: 'map',
    runs: [
      { label: 'λ = 0.1', choices: { lambda: 0.1 } },
      { label: 'λ = 0.3', choices: { lambda: 0.3 } },
    ],
  },
  {
    id: 'proximal',
    title: 'Subgradient against proximal',
    text: 'Both runs descend the same objective at the same rate. A subgradient step pulls a neuron towards zero by a fixed length, so it overshoots, and bounces around zero for ever: no weight is exactly zero, and at a threshold of 0.001 all 15 neurons survive. A proximal step pulls by the same length, but stops at zero. It leaves fewer than 4 neurons, and the two accuracies are within two points.',
    exercise: 'In the subgradient run, raise the threshold to 0.03, just over the size of a bounce.',
    picture: 'weights',
    runs: [
      { label: 'Subgradient', choices: { ...DESCENT, update: 'subgradient' } },
      { label: 'Proximal', choices: DESCENT },
    ],
  },
  {
    id: 'contraction',
    title: 'The contraction cost',
    text: 'The squared cost measures the error after the output sigmoid, whose slope is at most ¼, so its gradient is small. The contraction cost measures it before the sigmoid, and the error after it is then at most a sixteenth as large. After 100 epochs at one rate, the squared cost has under 60% of the wines right, and the contraction cost over 95%. Much of that is the size of the step: at a rate of 4, the squared cost passes 95% too.',
    exercise: 'Switch to cross-entropy at a rate of 0.3. Its gradient has no such slope in it either.',
    picture: 'map',
    runs: [
      { label: 'Squared', choices: { ...SHORT, cost: 'squared' } },
      { label: 'Contraction', choices: { ...SHORT, cost: 'contraction' } },
      { label: 'Squared, rate 4', choices: { ...SHORT, cost: 'squared', learningRate: 4 } },
    ],
  },
  {
    id: 'smallest',
    title: 'The smallest network',
    text: 'A sigmoid neuron draws one soft, straight edge, and it takes three edges to fence in a disc. Four neurons score over 97%. Two can only make a wedge or a band, and score under 90%. The search finds the size without guessing: it starts from 12 neurons, raises λ until they die one by one, and refits and scores the network at each size. At most 4 keep the accuracy. Its curve opens under Smallest network.',
    exercise: 'Give the network the squared inputs. How many neurons does it need then?',
    picture: 'map',
    runs: [
      { label: 'Four neurons', choices: { data: 'circle', hidden: [4], penalty: 'none' } },
      { label: 'Two neurons', choices: { data: 'circle', hidden: [2], penalty: 'none' } },
      { label: 'Search', choices: { data: 'circle', task: 'prune' } },
    ],
  },
];
