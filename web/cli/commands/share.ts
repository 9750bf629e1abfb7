import { linkWithTable, runFile } from '../../library/share.ts';
import type { Command } from '../command.ts';
import { oneHandIn } from '../hand-ins.ts';
import { DATA_FLAGS } from '../running.ts';

export const command: Command = {
  usage: "<'link' | run file>",
  summary:
    'Prints a run with its data inside, less the columns that it leaves out: as a run file, or as a link.',
  operands: [1, 1],
  flags: {
    ...DATA_FLAGS,
    baseUrl: { value: 'URL', help: 'The site that the link points to; its own unless told.' },
    link: { help: 'Prints a link, which takes only a small table.' },
  },
  async run({ operands: [operand = ''], flags: { data, labels, baseUrl, link } }) {
    const shared = await (link ? linkWithTable : runFile)(await oneHandIn(operand), {
      data,
      labels,
      baseUrl,
    });
    console.log(shared.trimEnd());
    return 0;
  },
};
