import { config } from "../../foundry/config";
import { worldActors, type HostActor } from "../../foundry/documents";
import { storedSetting } from "../../foundry/settings";
import { inSlices } from "../../foundry/slices";
import type { Label } from "../../rules/text";
import { classNamed } from "../../rules/twenty-sided/classes";
import { usableTables } from "../../rules/twenty-sided/gems";
import { say, VARIANT } from "../../rules/twenty-sided/journey";
import { awardsTo, readParty } from "../../rules/twenty-sided/party";
import { hitDieValue, setHitDie } from "../dnd5e/heroic";
import type { Finding } from "../host";
import { inForce } from "../running";
import { settlePossessions, ungivenPossessions } from "../settle";
import { standingUnder } from "../standing";
import { characterOf, currentParty, partyMembers, type Played } from "./character";
import { guide, notesOf } from "./guide";
import { PARTY_SETTING } from "./host";
import { fateTable, isLinkAlive } from "./links";

const finding = (severity: Finding["severity"], message: Label, when: unknown): Finding[] =>
  when ? [{ severity, message }] : [];

function worldFindings(): Finding[] {
  const settings = config().twentySided;
  const { fault } = readParty(storedSetting(PARTY_SETTING));
  const broken = [...settings.feats, ...settings.classes.flatMap((data) => data.features)].filter(
    ({ uuid }) => uuid && !isLinkAlive(uuid),
  );
  return [
    ...finding("error", say(`party.${fault}`), fault),
    ...finding("info", say("finding.noParty"), !fault && partyMembers().length === 0),
    ...finding(
      "warning",
      say("finding.noSkillBonus"),
      settings.skillBonus.every((bonus) => bonus === 0) && !settings.mapping.skillBonus,
    ),
    ...finding("warning", say("finding.noFateTable"), settings.fateTable && !fateTable(settings.fateTable)),
    ...finding("warning", say("finding.brokenLinks", { names: broken.map(({ name }) => name) }), broken.length),
  ];
}

function repairs(actor: HostActor, { state }: Played): Finding[] {
  const { name } = actor;
  const standing = standingUnder(guide, actor);
  const names = standing ? ungivenPossessions(guide, standing).map((possession) => possession.name) : [];
  if (names.length > 0) {
    const fix = { label: say("finding.give"), run: () => settlePossessions(actor) };
    return [{ severity: "warning", message: say("finding.ungiven", { name, names }), fix }];
  }
  return state.grants.flatMap((grant): Finding[] => {
    if (grant.kind !== "heroic" || hitDieValue(actor, grant) === "max") return [];
    const fix = { label: say("finding.give"), run: async () => actor.update(await setHitDie(actor, grant, "max")) };
    return [{ severity: "warning", message: say("finding.heroic", { name, level: grant.level }), fix }];
  });
}

function characterFindings(actor: HostActor, played: Played): Finding[] {
  const { state, facts } = played;
  const addressed = awardsTo(currentParty(), actor.uuid).map(({ id }) => id);
  const brought = facts.awards.filter(({ id }) => !addressed.includes(id)).map(({ kind }) => say(`award.${kind}`));
  const { name } = actor;
  const { mainClass = "" } = state;
  const flagged = state.features.filter((feature) => feature.flagged).map((feature) => feature.name);
  const asked = state.changes.some(({ status }) => status === "asked");
  return [
    ...notesOf({ actor, replay: played }).flatMap((note) =>
      finding("info", say("finding.about", { name, note }), true),
    ),
    ...finding(
      "warning",
      say("finding.unknownClass", { name, mainClass }),
      mainClass && !classNamed(config().twentySided, mainClass),
    ),
    ...finding("info", say("finding.noTags", { name }), mainClass && usableTables(state.tags).length === 0),
    ...finding("warning", say("finding.flagged", { name, names: flagged }), flagged.length),
    ...finding("info", say("finding.request", { name }), asked),
    ...finding("info", say("finding.brought", { name, awards: brought }), brought.length),
    ...repairs(actor, played),
  ].map((found) => ({ ...found, uuid: actor.uuid }));
}

export async function findings(): Promise<Finding[]> {
  if (!inForce(VARIANT)) return [];
  const found = worldFindings();
  await inSlices(worldActors(), (actor) => {
    const played = characterOf(actor);
    if (played) found.push(...characterFindings(actor, played));
  });
  return found;
}
