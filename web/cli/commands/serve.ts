import { DEFAULT_PORT } from '../../library/address.ts';
import { SITE_FOLDER } from '../../library/platforms/folders.ts';
import { InputError } from '../../spec/errors.ts';
import { whole } from '../../spec/kinds.ts';
import type { Command } from '../command.ts';
import { serveSite } from '../server.ts';

const PORT = whole(0, 65_535);

export const command: Command = {
  usage: '',
  summary: 'Serves the playground on this machine.',
  operands: [0, 0],
  flags: {
    port: { value: 'N', help: `The port; ${DEFAULT_PORT} unless told. 0 takes any that is free.` },
    host: { value: 'ADDRESS', help: 'The address to listen on; only this machine’s own unless told.' },
  },
  async run({ flags: { port = String(DEFAULT_PORT), host } }) {
    if (!PORT.accepts(PORT.parse(port))) throw new InputError(`port must be ${PORT.range}, not "${port}".`);
    // Node would take an empty address for every address.
    if (host === '') throw new InputError('host must be an address, such as 127.0.0.1.');
    const bound = await serveSite(SITE_FOLDER, host ?? '127.0.0.1', Number(port));
    console.log(
      `Prunelab is at http://${host?.includes(':') ? `[${host}]` : (host ?? 'localhost')}:${bound}/`,
    );
    return 0;
  },
};
