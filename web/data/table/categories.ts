import { isMissingNumber, keyOf } from './cells.ts';
import type { Column, Word } from './column.ts';

/** A number, or the key that all spellings of a word share. */
type Key = number | string;

/** The key of a category that an encoding names. Numbers are named as JavaScript writes them. */
export function keyOfName(name: string): Key {
  return Number.isFinite(Number(name)) && String(Number(name)) === name ? Number(name) : keyOf(name);
}

/** Gives each row's key, or undefined for a missing cell. A word that is `known` is never a gap. */
export function keysOf(column: Column, known?: Map<Key, number>): (row: number) => Key | undefined {
  const amongNumbers = column.numberCount > 0 && column.strays().length === 0;
  const keys = column.words.map(({ text }) => {
    const key = keyOfName(text);
    return amongNumbers && isMissingNumber(text) && !known?.has(key) ? undefined : key;
  });
  const { numbers, codes } = column;
  return (row) => {
    const code = codes?.[row];
    if (code) return keys[code - 1];
    return Number.isNaN(numbers[row]) ? undefined : numbers[row];
  };
}

/** Numbers by value, then words by code unit: no locale and no spelling may change the order. */
function compare(a: Key, b: Key): number {
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1;
  return a < b ? -1 : 1;
}

/**
 * The categories in these rows, each under its commonest spelling, and those that were spelled in more ways
 * than one. Undefined if there are more than `most`.
 */
export function findCategories(column: Column, rows: Int32Array, most: number) {
  if (column.unkept > 0) return undefined;
  const keyAt = keysOf(column);
  const keys = new Set<Key>();
  for (const row of rows) {
    const key = keyAt(row);
    if (key !== undefined && keys.add(key).size > most) return undefined;
  }
  const spellings = new Map<Key, Word>();
  const merged: [string, string][] = [];
  for (const word of column.words.toSorted((a, b) => b.count - a.count)) {
    const key = keyOfName(word.text);
    const usual = spellings.get(key);
    if (!usual) spellings.set(key, word);
    else if (usual.text !== word.text) merged.push([word.text, usual.text]);
  }
  const nameOf = (key: Key) => (typeof key === 'number' ? String(key) : (spellings.get(key) as Word).text);
  return { names: [...keys].sort(compare).map(nameOf), merged };
}
