import type { Browser, Page } from "playwright-core";
import { newProfile, visitTable, type TableAddress } from "../../sandbox/server/browser";
import { installProbe } from "./probe";

export { hasData, loadData } from "../../tests/support/environment";

/** A file in `bench/` default-exports one of these. */
export type Suite = (bench: Bench) => Promise<void>;

const PREPARATION_GOAL = 0.25;
const BLOCKING_GOAL_MS = 50;
const PREPARATIONS = 61;
const REPEATS = 5;

export interface Scaling {
  readonly address: TableAddress;
  /** What `size` counts: "NPCs", "levels". */
  readonly unit: string;
  /** The usual size, and a large one. */
  readonly sizes: readonly [number, number];
  setUp(page: Page, size: number): Promise<unknown>;
  /** By name. Each runs in the page several times, so it must leave things as it found them. */
  readonly tasks: Readonly<Record<string, () => unknown>>;
}

export class Bench {
  missed = 0;

  constructor(
    private readonly browser: Browser,
    private readonly url: string,
  ) {}

  /** Prints a figure. With a goal, `met` says whether it holds. */
  report(name: string, figure: string, met?: boolean): void {
    if (met === false) this.missed++;
    console.log(`${met === undefined ? "    " : met ? "ok  " : "MISS"} ${name.padEnd(58)} ${figure}`);
  }

  /** A table in a fresh profile. Its tabs close when the suite ends. */
  async open(address: TableAddress): Promise<Page> {
    const profile = await newProfile(this.browser);
    await profile.addInitScript(installProbe);
    // An isolated page has a clock of 5 µs in place of 100 µs.
    await profile.route(
      ({ pathname }) => pathname === "/",
      async (route) => {
        const response = await route.fetch();
        const isolation = {
          "cross-origin-opener-policy": "same-origin",
          "cross-origin-embedder-policy": "require-corp",
        };
        await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
      },
    );
    return visitTable(await profile.newPage(), this.url, { libwrapper: "on", ...address });
  }

  /** Creates actors from source data, `count` of them if given, going round the list. */
  async addActors(page: Page, sources: readonly object[], count = sources.length): Promise<void> {
    await page.evaluate(
      async ([json, total]) => {
        const list = JSON.parse(json) as object[];
        for (let first = 0; first < total; first += 200) {
          const length = Math.min(200, total - first);
          await Actor.createDocuments(
            Array.from({ length }, (_, index) => ({ ...list[(first + index) % list.length], _id: undefined })),
          );
        }
        await sandbox.settled();
      },
      [JSON.stringify(sources), count] as const,
    );
  }

  /**
   * The time that the module adds to preparing the world's actors of a type, under the settings as they are, against
   * one `structuredClone` of each actor's source. Runs with and without the module's wrappers take turns.
   * With `isFirst`, each run builds the actor anew, as loading a world does, so that nothing is remembered.
   */
  async preparation(name: string, page: Page, type: string, isFirst = false): Promise<void> {
    const { ratio, added, actors } = await page.evaluate(
      ([wanted, repeats, anew]) => {
        const timed = (task: () => unknown): number => {
          const start = performance.now();
          task();
          return performance.now() - start;
        };
        // The mean of the middle half: steady like a median, and finer than the clock's tick.
        const typical = (times: number[]): number => {
          const middle = times.toSorted((a, b) => a - b).slice(times.length >> 2, -(times.length >> 2));
          return middle.reduce((total, time) => total + time, 0) / middle.length;
        };
        const subjects = game.actors.contents.filter((actor) => actor.type === wanted);
        const measure = (actor: BenchActor): { added: number; ratio: number } => {
          const [ours, bare, clone]: [number[], number[], number[]] = [[], [], []];
          for (let run = 0; run < repeats; run++) {
            for (const bypass of run % 2 ? [true, false] : [false, true]) {
              probe.bypass = bypass;
              (bypass ? bare : ours).push(timed(() => (anew ? actor.clone() : actor.reset())));
            }
            clone.push(timed(() => structuredClone(actor._source)));
          }
          probe.bypass = false;
          actor.reset();
          const added = typical(ours) - typical(bare);
          return { added, ratio: added / typical(clone) };
        };
        subjects.slice(0, 15).forEach(measure);
        const results = subjects.map(measure);
        return {
          actors: results.length,
          ratio: probe.median(results.map((result) => result.ratio)),
          added: probe.median(results.map((result) => result.added)),
        };
      },
      [type, PREPARATIONS, isFirst] as const,
    );
    const figure = `${(ratio * 100).toFixed(1)}% of a clone (${(added * 1000).toFixed(0)} µs, ${actors} actors)`;
    this.report(`prepare: ${name}`, figure, ratio <= PREPARATION_GOAL);
  }

  /** The median of several runs of a task in the page, after one that fetches its code. */
  async time(page: Page, task: () => unknown): Promise<{ ms: number; blocked: number }> {
    const runs: { ms: number; blocked: number }[] = [];
    for (let run = 0; run <= REPEATS; run++) {
      // The cards of earlier runs would make the chat log slower to draw with each run.
      await page.evaluate("ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(sandbox.settled)");
      runs.push(await page.evaluate(`probe.watch(${String(task)})`));
    }
    const middle = (key: "ms" | "blocked"): number =>
      runs.slice(1).toSorted((a, b) => a[key] - b[key])[REPEATS >> 1]?.[key] ?? NaN;
    return { ms: middle("ms"), blocked: middle("blocked") };
  }

  /** Times tasks at two sizes. They should grow no faster than the size, give or take a fifth, and never block. */
  async scaling({ address, unit, sizes, setUp, tasks }: Scaling): Promise<void> {
    const results = new Map<string, { ms: number; blocked: number }[]>();
    for (const size of sizes) {
      const page = await this.open(address);
      await setUp(page, size);
      for (const [name, task] of Object.entries(tasks)) {
        results.set(name, [...(results.get(name) ?? []), await this.time(page, task)]);
      }
      await page.context().close();
    }
    for (const [name, [small, large]] of results) {
      if (!small || !large) continue;
      const growth = large.ms / small.ms;
      const times = `${small.ms.toFixed(1)} → ${large.ms.toFixed(1)} ms for ${sizes.join(" → ")} ${unit}`;
      const met = growth <= (1.2 * sizes[1]) / sizes[0] && large.blocked <= BLOCKING_GOAL_MS;
      this.report(name, `×${growth.toFixed(1)} (${times}), longest task ${large.blocked.toFixed(0)} ms`, met);
    }
  }
}
