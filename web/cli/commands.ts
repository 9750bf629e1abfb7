import type { Command } from './command.ts';

/** Each file in commands/ is the command of its name. Only the one that is asked for is loaded. */
export const COMMANDS: Record<string, () => Promise<Command>> = Object.fromEntries(
  Object.entries(import.meta.glob<Command>('./commands/*.ts', { import: 'command' })).map(([file, load]) => [
    file.slice('./commands/'.length, -'.ts'.length),
    load,
  ]),
);

export async function allCommands(): Promise<Record<string, Command>> {
  return Object.fromEntries(
    await Promise.all(Object.entries(COMMANDS).map(async ([name, load]) => [name, await load()])),
  );
}
