import { grantNativePoints, nativePoints, pointsRefusal } from "../../actions/nimble/native-points";
import { say, t } from "../../foundry/i18n";
import { subjectName } from "../../hosts/nimble/breakdown";
import { heroesOwedPoints } from "../../hosts/nimble/native-points";
import { heroOf } from "../../hosts/nimble/progression";
import { heroStanding } from "../../hosts/nimble/standing";
import type { Hero } from "../../hosts/nimble/system";
import type { Ranks } from "../../rules/nimble/adoption";
import { signed, sum } from "../../rules/numbers";
import { ModuleWindow, parts, type Command, type Opening } from "../window";

/** The way back: offers each hero the skill points that their levels under tiers did not give. */
export default class NativePoints extends ModuleWindow {
  static override PARTS = parts("native-points");

  /** Edited proposals, by the hero's UUID. */
  readonly #drafts = new Map<string, Ranks>();

  constructor(opening: Opening) {
    super(opening, { width: 520, height: 620 });
  }

  protected override readonly commands: Record<string, Command> = {
    nudge: ({ uuid = "", skill = "", step }) =>
      this.#drafts.set(uuid, this.#nudged(heroStanding(heroOf(uuid)).actor, skill, Number(step))),
    grant: async ({ uuid = "" }) => {
      await grantNativePoints(heroStanding(heroOf(uuid)).actor, this.#drafts.get(uuid));
      this.#drafts.delete(uuid);
    },
  };

  protected override opened(): void {
    for (const hook of ["updateActor", "deleteActor"]) this.follow(hook);
  }

  #draftOf(hero: Hero): Ranks {
    return this.#drafts.get(hero.uuid) ?? nativePoints(hero).proposal;
  }

  #nudged(hero: Hero, skill: string, step: number, draft = this.#draftOf(hero)): Ranks {
    return { ...draft, [skill]: (draft[skill] ?? 0) + step };
  }

  #section(hero: Hero): object {
    const draft = this.#draftOf(hero);
    const rows = Object.entries(hero.system.skills).map(([key, { mod }]) => {
      const label = subjectName({ facets: [] }, key);
      const added = draft[key] ?? 0;
      const nudges = [-1, 1].map((step) => {
        const refusal = pointsRefusal(hero, this.#nudged(hero, key, step, draft));
        const name = t(step < 0 ? "tiers.adoption.lower" : "tiers.adoption.raise", { skill: label });
        return { step, label: name, reason: refusal && say(refusal) };
      });
      return { key, label, added, before: signed(mod), after: signed(mod + added), nudges };
    });
    const status = t("tiers.points.placed", { placed: sum(Object.values(draft)), owed: nativePoints(hero).owed });
    return { uuid: hero.uuid, name: hero.name, status, rows: rows.sort((a, b) => a.label.localeCompare(b.label)) };
  }

  protected view(): object {
    const heroes = heroesOwedPoints().filter(({ isOwner }) => isOwner);
    return { heroes: heroes.map((hero) => this.#section(hero)) };
  }
}
