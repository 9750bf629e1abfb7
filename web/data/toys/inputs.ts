import { sine } from './maths.ts';

/** Which inputs a 2-D set has beside x and y. */
export interface InputChoices {
  squaredInputs: boolean;
  productInput: boolean;
  sineInputs: boolean;
}

interface Input {
  name: string;
  switchedBy?: keyof InputChoices;
  at(x: number, y: number): number;
}

const INPUTS: Input[] = [
  { name: 'x', at: (x) => x },
  { name: 'y', at: (_, y) => y },
  { name: 'x²', switchedBy: 'squaredInputs', at: (x) => x * x },
  { name: 'y²', switchedBy: 'squaredInputs', at: (_, y) => y * y },
  { name: 'x·y', switchedBy: 'productInput', at: (x, y) => x * y },
  { name: 'sin x', switchedBy: 'sineInputs', at: (x) => sine(x) },
  { name: 'sin y', switchedBy: 'sineInputs', at: (_, y) => sine(y) },
];

/** The inputs that the network sees, each a function of the point. */
export function toyInputs(choices: Partial<InputChoices>): Input[] {
  return INPUTS.filter(({ switchedBy }) => !switchedBy || choices[switchedBy]);
}
