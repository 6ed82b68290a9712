import { levelZeroRules, PROMOTION, type Build, type LevelZeroFacts } from "../../../rules/pf2e/level-zero/build";
import type { LevelZeroConfig } from "../../../rules/pf2e/level-zero/settings";
import { advance } from "../../../rules/pf2e/level-zero/stages";
import type { Choice, Option, Walk } from "../../../rules/progression/choice";
import { DRAFT } from "../../../rules/progression/draft";
import { objection } from "../../../rules/progression/replay";
import { text } from "../../../rules/text";
import type { Progression } from "../../progression";
import { cantripOffers, catalogueRevision, subclassOffers, weaponOffers, type Offer } from "./catalogue";
import { levelZeroProgression } from "./training";

/** "skill" from "levelZero.skill.2". */
export const kindOf = (id: string): string => id.split(".")[1] ?? "";

export type OfferedOption = Option & Partial<Offer>;

function offersFor(kind: string, build: Build | null): Offer[] {
  const row = build?.apprentice;
  if (kind === "weapon") return weaponOffers("simple");
  if (kind === "martialWeapon") return weaponOffers("martial", row?.subclass === "way" ? ["firearm", "crossbow"] : []);
  if (kind === "cantrip") return cantripOffers(build?.tradition);
  return row ? subclassOffers(row) : [];
}

/** Fills in the options that the rules leave to the compendia. A new answer has to be one of them. */
function walkWithOffers(walk: Walk, settings: LevelZeroConfig, facts: LevelZeroFacts): Build | null {
  // The offers depend on the class and tradition, which a first walk finds without asking anything.
  const recall: Walk["ask"] = (choice) => {
    const entry = walk.peek(choice.id);
    return entry && !objection(choice, entry.value) ? entry : undefined;
  };
  const build = levelZeroRules.walk({ ...walk, ask: recall, setAside: () => undefined }, settings, facts);
  const offered = (choice: Choice): Choice => {
    const { id, judge } = choice;
    // Undo refunds what the promotion cost on the day.
    if (id === PROMOTION) return { ...choice, inputs: { xp: facts.xp - advance(settings, "commoner", facts.xp).xp } };
    if (!judge) return choice;
    const options = offersFor(kindOf(id), build).map((offer) => ({ ...offer, refusal: judge(offer.value) }));
    // A saved answer is judged as preparation judges it, whatever has since become of the compendium.
    if (walk.peek(id)?.save !== DRAFT) return { ...choice, options };
    return {
      ...choice,
      options,
      judge: (value) => judge(value) ?? text("levelZero.notListed", { name: String(value) }),
    };
  };
  return levelZeroRules.walk({ ...walk, ask: (choice) => walk.ask(offered(choice)) }, settings, facts);
}

export const guidedProgression: Progression<"levelZero", LevelZeroFacts, Build | null> = {
  variant: "levelZero",
  rules: { variant: "levelZero", walk: walkWithOffers },
  facts(actor) {
    const facts = levelZeroProgression.facts(actor);
    return facts && { ...facts, catalogue: catalogueRevision() };
  },
};
