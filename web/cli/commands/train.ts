import { DATA_NAMES } from '../../data/catalog.ts';
import { train } from '../api/train.ts';
import { SPEC_FLAGS } from '../arguments.ts';
import type { Command } from '../command.ts';
import { RUN_FLAGS, runAndPrint } from '../running.ts';

export const command: Command = {
  usage: '<data>',
  summary: `Trains and prunes a network on one of ${DATA_NAMES.join(', ')}.`,
  operands: [1, 1],
  flags: { ...SPEC_FLAGS, ...RUN_FLAGS },
  async run({ operands: [data], flags }) {
    const choices = Object.fromEntries(Object.entries(flags).filter(([name]) => name in SPEC_FLAGS));
    await runAndPrint(flags, (options) => train({ ...choices, data }, options));
    return 0;
  },
};
