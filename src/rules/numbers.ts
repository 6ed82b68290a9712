export const TOP_LEVEL = 20;

/** Whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** "+2", "+0" or "−2", for display only: the minus is typographic. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
