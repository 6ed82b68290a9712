import { amount } from "../../hosts/pf2e/gm/labels";
import { range } from "../../rules/numbers";
import type { LevelRow } from "../../rules/pf2e/gm/treasure";

/** In the units of the chart's view box. */
const PLOT = { left: 58, right: 592, top: 10, bottom: 138 };
const WIDEST_BAR = 34;
const MOST_STEPS = 4;

/** The smallest of 1, 2, 5, 10, 20… that reaches the value within the steps. */
function roundStep(highest: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(highest / MOST_STEPS));
  return magnitude * ([1, 2, 5].find((factor) => factor * magnitude * MOST_STEPS >= highest) ?? 10);
}

/** Two columns for each level: what is expected by now, inside an outline of the whole level's budget, and what was awarded. */
export function chartOf(levels: readonly LevelRow[]): object {
  const highest = Math.max(MOST_STEPS, ...levels.flatMap(({ budget, awarded }) => [budget, awarded]));
  const step = roundStep(highest);
  const steps = Math.ceil(highest / step);
  const heightOf = (gp: number): number => ((PLOT.bottom - PLOT.top) * gp) / (step * steps);
  const slot = (PLOT.right - PLOT.left) / levels.length;
  const width = Math.min(WIDEST_BAR, slot * 0.38);
  return {
    ...PLOT,
    lines: range(0, steps).map((index) => ({ y: PLOT.bottom - heightOf(index * step), label: amount(index * step) })),
    columns: levels.map(({ level, budget, expected, awarded }, index) => {
      const middle = PLOT.left + slot * (index + 0.5);
      const bar = (kind: string, gp: number, x: number) => ({
        kind,
        x,
        width,
        y: PLOT.bottom - heightOf(gp),
        height: heightOf(gp),
      });
      const left = middle - width - 1;
      return {
        level,
        middle,
        bars: [bar("budget", budget, left), bar("expected", expected, left), bar("awarded", awarded, middle + 1)],
      };
    }),
  };
}
