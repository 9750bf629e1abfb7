import { sweep } from '../../library/search.ts';
import type { Command } from '../command.ts';
import { describeSweep } from '../report.ts';
import { choicesFrom, TRAIN_FLAGS, withProgress } from '../running.ts';

const { keepNeurons, ...flags } = TRAIN_FLAGS;

export const command: Command = {
  usage: '<data>',
  summary: 'Trains at a range of λ, and lists the accuracy and the surviving weights at each.',
  operands: [1, 1],
  flags: {
    ...flags,
    lambda: {
      value: 'LIST',
      help: 'The values of λ, such as 0.001,0.01,0.1. Unless told, four decades around the penalty’s default.',
    },
  },
  async run(args) {
    const lambdas = args.flags.lambda?.split(',');
    const points = await withProgress(args.flags, (options) =>
      sweep(choicesFrom(args), { ...options, lambdas }),
    );
    console.log(args.flags.json ? JSON.stringify({ points }) : describeSweep(points));
    for (const note of points[0]?.notes ?? []) if (note.kind === 'data') console.error(note.message);
    return 0;
  },
};
