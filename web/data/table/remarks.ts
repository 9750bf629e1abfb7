// Notes on readings that follow the rules, but that a user may not expect.

import type { Column } from './column.ts';
import type { PlannedColumn } from './plan.ts';
import { listed, quoted, shown } from './wording.ts';

const AMOUNT_WITH_UNIT = /^[-+]?\d[\d.,]* ?([\p{L}°][\p{L}/²³]{0,7})$/u;

/** With fewer values than this, amounts serve well enough as categories. */
const MANY_VALUES = 6;

function hasOneUnit({ words }: Column): boolean {
  const units = new Set(words.map(({ text }) => AMOUNT_WITH_UNIT.exec(text)?.[1]?.toLowerCase()));
  return words.length >= MANY_VALUES && units.size === 1 && !units.has(undefined);
}

export function notesOnUnits(guessed: PlannedColumn[]): string[] {
  const names = guessed
    .filter(({ type, cells }) => type === 'category' && hasOneUnit(cells))
    .map(({ name, cells }) => `${shown(name)} (${quoted(cells.words[0]?.text ?? '')})`);
  if (names.length === 0) return [];
  return [
    `Read as words, as their cells hold a unit: ${listed(names)}. For numbers, take the unit out of the cells.`,
  ];
}

/** Classes are mostly numbered from 0 or 1. Other whole numbers, such as marks, may be amounts. */
export function notesOnNumberedClasses({ name, type, cells }: PlannedColumn): string[] {
  if (type !== 'category' || cells.strays().length > 0) return [];
  const kinds = cells.distinctNumbers();
  if (kinds < MANY_VALUES || cells.max <= kinds) return [];
  return [
    `The ${kinds} values of the target ${shown(name)} are read as classes. For a regression, list it under numbers.`,
  ];
}

export function notesOnPercentages(columns: PlannedColumn[]): string[] {
  const signed = columns.filter(
    ({ role, type, cells }) =>
      role !== 'left out' && type === 'number' && cells.largestPercentage !== undefined,
  );
  const mixed = signed.filter(({ cells }) => cells.max > Math.max(1, cells.largestPercentage as number));
  const names = (some: PlannedColumn[]) => listed(some.map(({ name }) => shown(name)));
  const notes: string[] = [];
  if (signed.length > 0) notes.push(`Percentages are read as fractions, 45% as 0.45: ${names(signed)}.`);
  if (mixed.length > 0) {
    notes.push(
      `Only some cells of ${names(mixed)} have a percent sign. If 45 means 45% there, write them all alike.`,
    );
  }
  return notes;
}
