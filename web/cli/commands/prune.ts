import type { Command } from '../command.ts';
import { EXPORT_FLAG, runAndExport, TRAIN_FLAGS } from '../running.ts';

export const command: Command = {
  usage: '<data>',
  summary: 'Searches for the smallest network that keeps the accuracy.',
  operands: [1, 1],
  flags: { ...TRAIN_FLAGS, ...EXPORT_FLAG },
  run: (args) => runAndExport(args, 'prune'),
};
