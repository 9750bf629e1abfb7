import { DATA_NAMES } from '../../data/catalog.ts';
import type { Command } from '../command.ts';
import { EXPORT_FLAG, runAndExport, TRAIN_FLAGS } from '../running.ts';

export const command: Command = {
  usage: '<data>',
  summary: `Trains and prunes a network on a file, a URL or one of ${DATA_NAMES.join(', ')}.`,
  operands: [1, 1],
  flags: { ...TRAIN_FLAGS, ...EXPORT_FLAG },
  run: (args) => runAndExport(args, 'train'),
};
