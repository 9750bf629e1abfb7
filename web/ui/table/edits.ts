import type { RoleFields } from '../../data/own/naming.ts';
import type { ColumnDescription, Roles } from '../../data/table/index.ts';

/** One change made in the preview. */
export type Edit =
  | { column: ColumnDescription; role: ColumnDescription['role'] }
  | { column: ColumnDescription; type: ColumnDescription['type'] }
  | Pick<RoleFields, 'header'>
  | Pick<RoleFields, 'decimal'>;

/** `roles` name their columns by `#number`. */
export function edited(roles: Roles, edit: Edit): RoleFields {
  const place = 'column' in edit ? `#${edit.column.number}` : undefined;
  const others = (list: readonly string[] = []) => list.filter((item) => item !== place);
  const next: RoleFields = {
    target: roles.target ?? '',
    ignore: others(roles.ignore),
    numbers: others(roles.numbers),
    categories: others(roles.categories),
    header: roles.header ?? 'auto',
    decimal: roles.decimal ?? 'auto',
    guess: true,
  };
  if (!place || !('column' in edit)) return { ...next, ...edit };
  const { role, type } = { role: 'input', type: edit.column.type, ...edit };
  if (role === 'target') next.target = place;
  else if (role === 'left out') next.ignore.push(place);
  else (type === 'number' ? next.numbers : next.categories).push(place);
  return next;
}
