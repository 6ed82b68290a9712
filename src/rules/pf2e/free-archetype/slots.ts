/** The number of free slots at a level, which is also the most feats that a scaling feat may count. */
export function halfLevel(level: number): number {
  return Math.floor(level / 2);
}
