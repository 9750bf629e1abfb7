import type { Kind } from '../kinds.ts';

export interface Field<T = unknown> {
  kind: Kind<T>;
  label: string;
  help: string;
  /** The field's key in a link, where that is shorter than its name. Links in the wild depend on it. */
  linkKey?: string;
  /**
   * The value at which the field does nothing. It is the default, and a link leaves it out, so it can never
   * change. A field added after a release must have one, for older links to open.
   */
  off?: T;
  /** Whether the field has any effect on a run. Left out, it always has. */
  appliesTo?: (spec: Readonly<Record<string, unknown>>) => boolean;
}

export const penalized: NonNullable<Field['appliesTo']> = (spec) => spec.penalty !== 'none';
