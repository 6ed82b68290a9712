import { tierRequests } from "../../actions/nimble";
import { config } from "../../foundry/config";
import { say, t } from "../../foundry/i18n";
import { subjectName } from "../../hosts/nimble/breakdown";
import { rankName } from "../../hosts/nimble/describe";
import { heroStanding, worldHeroes, type HeroStanding } from "../../hosts/nimble/standing";
import type { Hero } from "../../hosts/nimble/system";
import { trainerRankFor } from "../../rules/nimble/downtime";
import type { TiersState } from "../../rules/nimble/progression";
import { ModuleWindow, type Control } from "../window";

/** A window on one hero, whose forms are filled in before a button acts on them. */
export abstract class HeroWindow extends ModuleWindow {
  /** What has been typed or picked, by the control's name. Kept here, since each drawing replaces the controls. */
  protected fields: Record<string, string> = {};

  protected get standing(): HeroStanding {
    return heroStanding(this.opening.actor);
  }

  protected get hero(): Hero {
    return this.standing.actor;
  }

  protected override changed({ name, value }: Control): unknown {
    return (this.fields[name] = value);
  }

  protected override opened(): void {
    // A mentor's or a student's change shows here too.
    for (const hook of ["updateActor", "deleteActor"]) this.follow(hook, () => config().tiers.mentoring);
    this.element.addEventListener("input", ({ target }) => {
      const { name, value } = target as Control;
      this.fields[name] = value;
    });
  }
}

/** The hero's skills or Facets by key, for a list of options. */
export function subjectNames(state: TiersState): Record<string, string> {
  return Object.fromEntries(Object.keys(state.ranks).map((key) => [key, subjectName(state, key)]));
}

/** Other heroes with tiers whom this user knows of. */
export function possibleStudents(mentor: Hero): HeroStanding[] {
  return worldHeroes()
    .filter(
      (hero) => hero.uuid !== mentor.uuid && (hero.hasPlayerOwner || hero.testUserPermission(game.user, "LIMITED")),
    )
    .map(heroStanding)
    .filter(({ saved }) => saved.state.active);
}

export function requestRows({ actor, saved: { state } }: HeroStanding): object[] {
  return tierRequests(actor).map(({ id, skill, down }) => {
    const rank = trainerRankFor((state.ranks[skill] ?? 0) + 1);
    const names = { name: actor.name, skill: subjectName(state, skill) };
    const label =
      down === undefined
        ? t("tiers.request.trainer", {
            ...names,
            tier: say(rankName(rank)),
            who: t(`tiers.request.who.${Math.min(rank, 4)}`),
          })
        : t("tiers.request.retrain", { ...names, down: subjectName(state, down) });
    return { id, uuid: actor.uuid, label };
  });
}
