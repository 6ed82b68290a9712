import { config } from "../../../foundry/config";
import { storedFlag, type HostDocument } from "../../../foundry/documents";
import { explain } from "../../../foundry/i18n";
import type { Config } from "../../../rules/config";
import { sameJson } from "../../../rules/json";
import { ANY_SKILL } from "../../../rules/pf2e/level-zero/classes";
import type { ApprenticeClass } from "../../../rules/pf2e/level-zero/settings";
import { Refusal, text, type Label, type Text } from "../../../rules/text";
import type { Finding } from "../../host";
import { possessionId } from "../../possession";
import { inForce } from "../../running";
import { settlePossessions } from "../../settle";
import { pf2e, pf2eConfig } from "../access";
import { alchemyOffers, loadCatalogue, weaponOffers } from "./catalogue";
import { requireSource } from "./compendium";
import { apprenticeItems, isLore } from "./grants";
import { buildNotes } from "./guide";
import { skillLabel, weaponLabel } from "./labels";
import { buildOf, worldCharacters } from "./party";
import { APPRENTICE_FLAG, type LevelZeroActor } from "./training";

const warning = (message: Label): Finding => ({ severity: "warning", message });

function about({ name, uuid }: LevelZeroActor, fault: Label, fix?: Finding["fix"]): Finding {
  return { ...warning(text("levelZero.findings.about", { name, fault })), uuid, fix };
}

function characterFindings(actor: LevelZeroActor): Finding[] {
  const build = buildOf(actor);
  if (!build) return [];
  const faults = buildNotes(actor);
  const own = [...build.picks, ...build.classSkills, ...(actor.background?.system.trainedSkills.value ?? [])];
  const byHand = Object.keys(pf2eConfig().skills).filter(
    (skill) => actor._source.system.skills?.[skill]?.rank && !own.includes(skill),
  );
  if (byHand.length > 0)
    faults.push(text("levelZero.findings.byHand", { skills: byHand.map((skill) => skillLabel(skill)) }));
  const offers = weaponOffers(build.apprentice?.benefit === "martial" ? "martial" : "simple");
  for (const weapon of build.weapons.filter((base) => !offers.some(({ value }) => value === base))) {
    faults.push(text("levelZero.findings.weapon", { weapon: weaponLabel(weapon) }));
  }

  const lost = apprenticeItems(build).filter((item) => !actor.items.get(possessionId(item)));
  const restore = async (): Promise<void> => {
    for (const item of lost) await (await item.prepare(actor))(() => ({}));
    await settlePossessions(actor);
  };
  const missing = text("levelZero.findings.lost", { items: lost.map(({ name }) => name) });
  return [
    ...faults.map((fault) => about(actor, fault)),
    ...(lost.length > 0 ? [about(actor, missing, { label: text("levelZero.findings.restore"), run: restore })] : []),
  ];
}

/** Apprentice items outlast their time if the level or the switch changed while the module was not watching. */
function leftovers(actor: LevelZeroActor): Finding[] {
  if (actor.level === 0 && inForce("levelZero")) return [];
  const left = actor.items.contents.filter((item) => storedFlag(item as unknown as HostDocument, APPRENTICE_FLAG));
  if (left.length === 0) return [];
  const fix = { label: text("levelZero.findings.remove"), run: () => settlePossessions(actor) };
  return [about(actor, text("levelZero.findings.leftovers", { items: left.map(({ name }) => name) }), fix)];
}

function skillFault({ name, skills }: ApprenticeClass): Text | undefined {
  const unknown = skills
    .flatMap((cell) => cell.split("/"))
    .filter((skill) => skill !== ANY_SKILL && !isLore(skill) && !Object.hasOwn(pf2eConfig().skills, skill));
  return unknown.length > 0 ? text("levelZero.findings.unknownSkills", { name, skills: unknown }) : undefined;
}

/** Only an edited row is refused: a homebrew skill that has since gone must not block other settings. */
export function vet({ levelZero }: Config): void {
  for (const row of levelZero.classes) {
    const fault = !config().levelZero.classes.some((saved) => sameJson(saved, row)) && skillFault(row);
    if (fault) throw new Refusal(fault);
  }
}

async function rowFindings(row: ApprenticeClass): Promise<Finding[]> {
  const { name, benefit, feature } = row;
  const fault = skillFault(row);
  const found = fault ? [warning(fault)] : [];
  if (feature.trim()) {
    await requireSource(feature.trim(), feature).catch((error) =>
      found.push(warning(text("levelZero.findings.about", { name, fault: explain(error) }))),
    );
  } else if (benefit === "simple" && worldCharacters().some((actor) => buildOf(actor)?.apprentice?.name === name)) {
    found.push({ severity: "info", message: text("levelZero.findings.noSubstitute", { name }) });
  }
  return found;
}

export async function findings(): Promise<Finding[]> {
  const characters = worldCharacters();
  const found = characters.flatMap(leftovers);
  if (!inForce("levelZero")) return found;
  const { track, classes, formulas } = config().levelZero;
  if (characters.some(({ level }) => level === 0)) {
    await loadCatalogue();
    found.push(...characters.flatMap(characterFindings));
    if (Reflect.get(pf2e().settings.variants, "stamina")) found.push(warning(text("levelZero.findings.stamina")));
  }
  if (track === "plain") return found;
  for (const row of classes) found.push(...(await rowFindings(row)));
  const { unknown } = formulas.length > 0 ? await alchemyOffers() : { unknown: [] };
  if (unknown.length > 0) found.push(warning(text("levelZero.findings.formulas", { names: unknown })));
  return found;
}
