import { readInput } from '../../library/files.ts';
import { replay } from '../../library/replay.ts';
import { InputError } from '../../spec/errors.ts';
import type { Command } from '../command.ts';
import { RUN_FLAGS, runAndPrint } from '../running.ts';

/** The link itself, or the one in a file such as the output of `train --json`. */
async function linkIn(operand: string): Promise<string> {
  if (/#v=\d+$/.test(operand)) {
    throw new InputError('This link stops before its first &, where a shell cuts it. Put it in quotes.');
  }
  if (/v=\d+&|^https?:/i.test(operand)) return operand;
  const text = new TextDecoder().decode((await readInput(operand, 'run')).bytes);
  const link = /#v=\d+&[^\s"]+/.exec(text)?.[0];
  if (link) return link;
  throw new InputError(`There is no link in "${operand}". Give a link, or the saved output of a run.`);
}

export const command: Command = {
  usage: "<'link' | run file>",
  summary:
    'Runs a link, or the saved output of a run, again, and exits with 0 only if the fingerprint matches.',
  operands: [1, 1],
  flags: {
    data: {
      value: 'FILE',
      help: 'The file or URL that the run was made with. None that a link names is opened.',
    },
    labels: { value: 'FILE', help: 'The label file, for a run on IDX files.' },
    ...RUN_FLAGS,
  },
  async run({ operands: [operand = ''], flags }) {
    const link = await linkIn(operand);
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
