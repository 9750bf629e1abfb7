import { SITE_FOLDER } from '../../library/platforms/folders.ts';
import type { Command } from '../command.ts';
import { writeSite } from '../site.ts';

export const command: Command = {
  usage: '<dir>',
  summary: 'Writes the playground into a folder, for any static host. It replaces only files that it wrote.',
  operands: [1, 1],
  flags: {},
  async run({ operands: [folder = ''] }) {
    for (const note of writeSite(SITE_FOLDER, folder)) console.error(note);
    console.log(`The site is in ${folder}. Upload that folder to any static host.`);
    return 0;
  },
};
