import { range } from "../../numbers";

/** The number of free slots at a level, which is also the most feats that a scaling feat may count. */
export function halfLevel(level: number): number {
  return Math.floor(level / 2);
}

export function slotLevels(level: number): number[] {
  return range(1, halfLevel(Math.min(level, 20))).map((index) => index * 2);
}
