/** A fault in what the user gave. Its message is one line, fit to show as it is. */
export class InputError extends Error {
  override name = 'InputError';

  /** The spec field at fault, when there is one. */
  readonly field: string | undefined;

  constructor(message: string, field?: string) {
    super(message);
    this.field = field;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
