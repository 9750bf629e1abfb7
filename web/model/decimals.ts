/** A short decimal that reads back as the same float32. Nine digits always do. */
export function decimal(value: number): number {
  const digits = [6, 7, 8].find((count) => Math.fround(Number(value.toPrecision(count))) === value);
  return Number(value.toPrecision(digits ?? 9));
}

export const decimals = (values: Float32Array) => Array.from(values, decimal);
