import { replay } from '../api/train.ts';
import type { Command } from '../command.ts';
import { RUN_FLAGS, runAndPrint } from '../running.ts';

export const command: Command = {
  usage: "'<link>'",
  summary: 'Runs a link again, and exits with 0 only if the fingerprint matches.',
  operands: [1, 1],
  flags: {
    data: {
      value: 'FILE',
      help: 'The file or URL that the run was made with. None that a link names is opened.',
    },
    labels: { value: 'FILE', help: 'The label file, for a run on IDX files.' },
    ...RUN_FLAGS,
  },
  async run({ operands: [link = ''], flags }) {
    const { data, labels } = flags;
    const { verdict } = await runAndPrint(flags, (options) => replay(link, { ...options, data, labels }));
    if (verdict.kind !== 'match') {
      console.error(verdict.message);
      return 1;
    }
    if (!flags.json) console.log(`\n${verdict.message}`);
    return 0;
  },
};
