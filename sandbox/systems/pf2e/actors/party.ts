import { fromUuidSync, game } from "../../../core";
import { ActorPF2e, type ActorSystem } from "./base";

export class PartyPF2e extends ActorPF2e {
  declare system: ActorSystem & { details: { members: { uuid: string }[] } };

  get members(): ActorPF2e[] {
    return this.system.details.members
      .map(({ uuid }) => fromUuidSync(uuid))
      .filter((actor) => actor instanceof ActorPF2e);
  }

  override get level(): number {
    return meanLevel(this.members.filter(({ type }) => type === "character"));
  }

  get active(): boolean {
    return activeParty() === this;
  }

  async addMembers(...actors: ActorPF2e[]): Promise<void> {
    await this.setMembers([...new Set([...this.members, ...actors].map(({ uuid }) => uuid))]);
  }

  async removeMembers(...leaving: (ActorPF2e | string)[]): Promise<void> {
    const staying = this.members.filter((member) => !leaving.includes(member) && !leaving.includes(member.uuid));
    await this.setMembers(staying.map(({ uuid }) => uuid));
  }

  private async setMembers(uuids: string[]): Promise<void> {
    await this.update({ "system.details.members": uuids.map((uuid) => ({ uuid })) });
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.prepareSynthetics();
  }
}

export function meanLevel(actors: ActorPF2e[]): number {
  return Math.round(actors.reduce((sum, { level }) => sum + level, 0) / actors.length) || 0;
}

/** `game.actors.party`. The table has no way to choose between parties, so it is the first. */
export function activeParty(): PartyPF2e | null {
  return game.actors.contents.find((actor) => actor instanceof PartyPF2e) ?? null;
}
