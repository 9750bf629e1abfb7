import { flagFor } from './arguments.ts';
import type { Command } from './command.ts';

const WIDTH = 100;

/** Two columns, the second wrapped. */
function columns(rows: [string, string][]): string {
  const indent = Math.max(...rows.map(([left]) => left.length)) + 4;
  const line = new RegExp(`\\S.{0,${WIDTH - indent}}(?=\\s|$)`, 'g');
  return rows
    .map(([left, right]) => `  ${left}`.padEnd(indent) + right.match(line)?.join(`\n${' '.repeat(indent)}`))
    .join('\n');
}

export function overview(commands: Record<string, Command>): string {
  const rows = Object.entries(commands).map(([name, { usage, summary }]): [string, string] => [
    `prunelab ${name} ${usage}`,
    summary,
  ]);
  return `Neural networks that prune themselves.\n\n${columns(rows)}\n\nAdd --help to a command for its flags.`;
}

export function commandHelp(name: string, { usage, summary, flags }: Command): string {
  const rows = Object.entries(flags).map(([flag, { value, help }]): [string, string] => [
    `--${flagFor(flag)} ${value ?? ''}`,
    help,
  ]);
  return `${['prunelab', name, usage, '[flags]'].filter(Boolean).join(' ')}\n\n${summary}\n\n${columns(rows)}`;
}
