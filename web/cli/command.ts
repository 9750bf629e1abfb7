import type { Arguments, Flags } from './arguments.ts';

export interface Command {
  /** Its operands, as the help shows them. */
  usage: string;
  summary: string;
  /** The fewest and the most operands. */
  operands: [number, number];
  flags: Flags;
  /** Returns the exit code. */
  run(args: Arguments): Promise<number>;
}
