import { replay } from '../../library/replay.ts';
import { InputError } from '../../spec/errors.ts';
import type { Arguments } from '../arguments.ts';
import type { Command } from '../command.ts';
import { type HandIn, handInsOf, oneHandIn, runOf } from '../hand-ins.ts';
import { findDuplicates, type Mark, startMarking } from '../marking.ts';
import { countReproduced, describeMarks, marksAsCsv } from '../marks-report.ts';
import { DATA_FLAGS, RUN_FLAGS, runAndPrint, withProgress } from '../running.ts';

type Flags = Arguments['flags'];

async function replayOne(run: string, flags: Flags): Promise<number> {
  const { data, labels } = flags;
  const { verdict } = await runAndPrint(flags, (options) => replay(run, { ...options, data, labels }));
  if (verdict.kind !== 'match') {
    console.error(verdict.message);
    return 1;
  }
  if (!flags.json) console.log(`\n${verdict.message}`);
  return 0;
}

async function replayMany(found: HandIn[], flags: Flags): Promise<number> {
  const { data, labels, allowLong } = flags;
  const against = flags.against && (await oneHandIn(flags.against));
  const marked: Mark[] = [];
  await withProgress(
    flags,
    async (options) => {
      const mark = await startMarking({ ...options, data, labels, against, allowLong: Boolean(allowLong) });
      for (const handIn of found) marked.push(await mark(handIn));
    },
    () => `${marked.length + 1} of ${found.length}`,
  );
  const marks = findDuplicates(marked);
  const reproduced = countReproduced(marks);
  if (flags.csv) process.stdout.write(marksAsCsv(marks));
  else console.log(flags.json ? JSON.stringify({ reproduced, runs: marks }) : describeMarks(marks));
  return reproduced === marks.length ? 0 : 1;
}

export const command: Command = {
  usage: "<'link' | run file | list | folder>...",
  summary: 'Runs links and run files again, with a verdict for each, and exits with 0 only if all match.',
  operands: [1, Number.POSITIVE_INFINITY],
  flags: {
    ...DATA_FLAGS,
    csv: { help: 'Prints a row for each run, with its accuracy, neurons, seed and duplicates.' },
    against: {
      value: 'LINK',
      help: 'The assignment, as a link or a run file. Lists the fields that each run changed.',
    },
    allowLong: { help: 'In a list of verdicts, replays very long or large runs too.' },
    ...RUN_FLAGS,
  },
  async run({ operands, flags }) {
    if (flags.csv && flags.json) throw new InputError('Choose one of --csv and --json.');
    const found: HandIn[] = [];
    for (const [at, operand] of operands.entries())
      found.push(...(await handInsOf(operand, `link ${at + 1}`)));
    if (found.length > 1 || flags.csv || flags.against !== undefined) return replayMany(found, flags);
    return replayOne(runOf(found[0] as HandIn), flags);
  },
};
