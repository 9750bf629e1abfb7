import { sine } from './maths.ts';

const INPUTS = [
  { name: 'x', at: (x) => x },
  { name: 'y', at: (_, y) => y },
  { name: 'x²', switchedBy: 'squaredInputs', at: (x) => x * x },
  { name: 'y²', switchedBy: 'squaredInputs', at: (_, y) => y * y },
  { name: 'x·y', switchedBy: 'productInput', at: (x, y) => x * y },
  { name: 'sin x', switchedBy: 'sineInputs', at: (x) => sine(x) },
  { name: 'sin y', switchedBy: 'sineInputs', at: (_, y) => sine(y) },
];
/** The inputs that the network sees, each a function of the point. */
export function toyInputs(choices) {
  return INPUTS.filter(({ switchedBy }) => !switchedBy || choices[switchedBy]);
}
