export const NOT_A_NUMBER = '–';

export function percent(share: number): string {
  return Number.isFinite(share) ? `${(share * 100).toFixed(1)}%` : NOT_A_NUMBER;
}
