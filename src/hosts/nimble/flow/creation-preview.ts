import { temporaryActor } from "../../../foundry/world";
import { shownNumber, type SystemWindow } from "../page";
import { nimbleConfig, type Hero } from "../system";

interface Origin {
  readonly name: string;
  readonly uuid: string;
  toObject(): object;
}

/** The wizard's lists of what can be chosen. Nimble 0.8.8 has no separate traits. */
export interface OriginLists {
  prepareAncestryOptions(): Promise<Record<string, Origin[]>>;
  prepareAncestryBonusOptions?(): Promise<Origin[]>;
  prepareBackgroundOptions?(): Promise<Origin[]>;
}

/** The wizard keeps its choices private, so they are read from the page. */
export interface Sketch {
  /** The names of the ancestry, its trait and the background. */
  readonly origins: readonly (string | undefined)[];
  readonly stats: Readonly<Record<string, { baseValue: number }>>;
}

export const stageSelector = ({ id }: SystemWindow, stage: string): string => `[id="${id}-stage-${stage}"]`;

export function readSketch(dialog: SystemWindow): Sketch {
  const within = (stage: string, selector: string): Element[] => [
    ...dialog.element.querySelectorAll(`${stageSelector(dialog, stage)} ${selector}`),
  ];
  const scores = within("5", ".nimble-cc-ability-score");
  const stats = Object.entries(nimbleConfig().abilityScores).map(([key, name]) => {
    const score = scores.find((item) => item.querySelector(".nimble-heading")?.textContent.trim() === name);
    return [
      key,
      { baseValue: shownNumber(score?.querySelector(".nimble-cc-ability-score__value") ?? null) || 0 },
    ] as const;
  });
  const origins = ["1a", "1b", "2"].map((stage) => {
    const [chosen, ...others] = within(stage, ".nimble-card__title");
    return others.length === 0 ? chosen?.textContent.trim() : undefined;
  });
  return { origins, stats: Object.fromEntries(stats) };
}

/** A level 1 hero, in memory, with all that decides a new hero's tiers and the numbers beside them. */
export async function previewHero(dialog: OriginLists, { origins, stats }: Sketch, name: string): Promise<Hero> {
  const lists = await Promise.all([
    dialog.prepareAncestryOptions().then((groups) => Object.values(groups).flat()),
    dialog.prepareAncestryBonusOptions?.(),
    dialog.prepareBackgroundOptions?.(),
  ]);
  const items = lists.flatMap((list, at) => {
    const origin = list?.find((candidate) => candidate.name === origins[at]);
    return origin ? { ...origin.toObject(), _stats: { compendiumSource: origin.uuid } } : [];
  });
  const system = { abilities: stats, classData: { levels: ["hero"] } };
  return temporaryActor({ name, type: "character", system, items }) as Hero;
}
