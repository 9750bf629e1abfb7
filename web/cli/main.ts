import { version } from '../../package.json';
import { InputError, messageOf } from '../spec/errors.ts';
import { parseArguments } from './arguments.ts';
import { allCommands, COMMANDS } from './commands.ts';
import { commandHelp, overview } from './help.ts';

const asksForHelp = (arg: string) => arg === '--help' || arg === '-h';

async function main([name = 'help', ...args]: string[]): Promise<number> {
  if (name === 'help' && args[0]) return main([args[0], '--help']);
  if (name === 'help' || asksForHelp(name) || name === '--version') {
    console.log(name === '--version' ? version : overview(await allCommands()));
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) && (await COMMANDS[name]?.());
  if (!command) {
    throw new InputError(
      `There is no command ${name}. The commands are ${Object.keys(COMMANDS).join(', ')}.`,
    );
  }
  if (args.some(asksForHelp)) {
    console.log(commandHelp(name, command));
    return 0;
  }
  const parsed = parseArguments(name, args, command.flags);
  const [fewest, most] = command.operands;
  if (parsed.operands.length < fewest || parsed.operands.length > most) {
    throw new InputError(`Usage: prunelab ${name} ${command.usage} [flags]. ${command.summary}`);
  }
  return command.run(parsed);
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit(1));

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  console.error(`prunelab: ${messageOf(error).replace(/\s+/g, ' ')}`);
  process.exitCode = error instanceof InputError ? 2 : 1;
}
