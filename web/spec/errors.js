/** A fault in what the user gave. Its message is one line, fit to show as it is. */
export class InputError extends Error {
  name = 'InputError';
  /** The spec field at fault, when there is one. */
  field;
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
