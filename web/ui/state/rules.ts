import type { FieldName, Spec } from '../../spec/fields.ts';

/** What the user may do. Views ask first, so that they offer nothing that would be refused. */
export interface Rules {
  mayOpen(spec: Spec): boolean;
  /** Whether the size search of this run may be opened. */
  maySearch(spec: Spec): boolean;
  /** Whether a study may train at other values of a field. */
  mayVary(name: FieldName): boolean;
  /** A run of a study, with each fixed field put back. Undefined if they make no run with those `varied`. */
  forStudy(spec: Spec, varied: FieldName[]): Spec | undefined;
  hasDrawer(id: string): boolean;
}

export const NO_RULES: Rules = {
  mayOpen: () => true,
  maySearch: () => true,
  mayVary: () => true,
  forStudy: (spec) => spec,
  hasDrawer: () => true,
};
