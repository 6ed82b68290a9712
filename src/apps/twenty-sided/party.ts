import * as actions from "../../actions/twenty-sided/party";
import { config } from "../../foundry/config";
import { worldActors, type HostActor } from "../../foundry/documents";
import { counted, t } from "../../foundry/i18n";
import { storedSetting } from "../../foundry/settings";
import { systemAdapter } from "../../hosts/generic/adapter";
import { characterOf, currentParty, isCharacter, replayedMembers } from "../../hosts/generic/character";
import { PARTY_SETTING } from "../../hosts/generic/host";
import { windows } from "../../hosts/port";
import { inForce } from "../../hosts/running";
import { TOP_LEVEL } from "../../rules/numbers";
import { bankExperience } from "../../rules/twenty-sided/experience";
import { experienceGrade } from "../../rules/twenty-sided/gems";
import { VARIANT } from "../../rules/twenty-sided/journey";
import { readParty, type PartyEvent } from "../../rules/twenty-sided/party";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";
import { onDrop } from "../drop";
import { ignoreDoubleClicks } from "./double-click";
import { actorOf, requestCommands, requestViews } from "./requests";

/** The system's own party where it has one, and otherwise the characters that players own. */
function likelyMembers(): HostActor[] {
  const likely =
    systemAdapter()?.party() ?? worldActors().filter((actor) => actor.hasPlayerOwner && isCharacter(actor));
  return likely.filter(({ uuid }) => !currentParty().members.includes(uuid));
}

function memberView(actor: HostActor, best: number): object {
  const { state, pending = [] } = characterOf(actor) ?? {};
  const owed = pending.filter(({ optional }) => !optional).length;
  return {
    uuid: actor.uuid,
    name: actor.name,
    isOwner: actor.isOwner,
    level: state?.level,
    grade: state && experienceGrade(best, state.skillBonus),
    levelOwed: !!state?.levelsOwed,
    owed: owed > 0 && counted("badge", owed),
  };
}

function eventLabel({ kind, amount }: PartyEvent): string {
  return kind === "experience" ? t("twentySided.party.points", { amount }) : t(`twentySided.award.${kind}`);
}

export default class PartyWindow extends ModuleWindow {
  static override PARTS = parts("party", "change-requests");

  protected override readonly commands: Record<string, Command> = {
    ...requestCommands,
    addPoint: () => actions.addExperience(1),
    longRest: () => actions.longRest(),
    milestone: () => actions.milestone(),
    undo: () => actions.undo(),
    undoMilestone: () => actions.undo("milestone"),
    remove: (data) => actions.remove(actorOf(data)),
    show: (data) => windows.open(data.window ?? "", actorOf(data)),
    async addLikely() {
      for (const actor of likelyMembers()) await actions.add(actor);
    },
  };

  constructor(opening: Opening) {
    super(opening, { width: 560 });
  }

  protected override opened(): void {
    const isMember = (actor: HostActor | null): boolean => currentParty().members.includes(actor?.uuid ?? "");
    this.follow("updateActor", (actor: HostActor) => isMember(actor) || isCharacter(actor));
    for (const hook of ["createActor", "deleteActor"]) this.follow(hook);
    for (const hook of ["createItem", "updateItem", "deleteItem"]) {
      this.follow(hook, ({ parent }: { parent: HostActor | null }) => isMember(parent));
    }
    ignoreDoubleClicks(this.element);
    onDrop(this.element, (uuid) => void this.perform(() => actions.add(actorOf({ uuid }))), "Actor");
  }

  protected override async changed({ name, value: uuid }: Control): Promise<void> {
    if (name === "newMember" && uuid) await actions.add(actorOf({ uuid }));
  }

  protected async view(): Promise<object> {
    if (!inForce(VARIANT)) return { fault: t("twentySided.refusal.off") };
    const { fault } = readParty(storedSetting(PARTY_SETTING));
    if (fault) return { fault: t(`twentySided.party.${fault}`) };
    const members = await replayedMembers();
    const settings = config().twentySided;
    const party = currentParty();
    const { total, pending, highest, log } = party;
    const share = (points: number): number => Math.min(100, (100 * points) / settings.threshold);
    const latest = log.at(-1);
    const states = members.flatMap((actor) => characterOf(actor)?.state ?? []);
    const canRise = states.some(({ level, levelsOwed }) => level + levelsOwed < TOP_LEVEL);
    return {
      experience: settings.partyExperience && {
        total,
        pending,
        highest,
        threshold: settings.threshold,
        bankedShare: share(total),
        pendingShare: share(total + pending) - share(total),
        paysOut: bankExperience(party, settings).payout !== undefined,
        skillBonusUnset: states.some((state) => state.skillBonusUnset),
      },
      members: members.map((actor) => memberView(actor, Math.max(highest, pending))),
      requests: worldActors().flatMap(requestViews),
      likely: likelyMembers()
        .map(({ name }) => name)
        .join(", "),
      others: worldActors()
        .filter((actor) => !members.includes(actor))
        .sort((a, b) => Number(isCharacter(b)) - Number(isCharacter(a)) || a.name.localeCompare(b.name))
        .map(({ uuid, name }) => ({ uuid, name })),
      noMilestone: !canRise && t(`twentySided.refusal.${members.length > 0 ? "topLevel" : "emptyParty"}`),
      latest: latest && eventLabel(latest),
      hasEarlierMilestone: latest?.kind !== "milestone" && log.some(({ kind }) => kind === "milestone"),
    };
  }
}
