import { canvas, Combat, escapeHTML, game, Roll, ui } from "../core";
import { icon } from "./markup";
import { SidebarTab } from "./sidebar-tab";

async function addSelected(): Promise<void> {
  const tokens = canvas.tokens.controlled.filter(
    ({ id }) => !game.combat?.combatants.some(({ tokenId }) => tokenId === id),
  );
  if (tokens.length === 0) return void ui.notifications.warn("Select tokens that are not in the encounter yet.");
  const combat = game.combat ?? (await Combat.create({ active: true, scene: canvas.scene?.id }));
  const combatants = tokens.map(({ document }) => ({
    tokenId: document.id,
    sceneId: document.parent?.id,
    actorId: document.actorId,
  }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
}

async function begin(): Promise<void> {
  const rolls = game.combat?.combatants.map(async ({ id }) => ({
    _id: id,
    initiative: (await new Roll("1d20").evaluate()).total,
  }));
  await game.combat?.updateEmbeddedDocuments("Combatant", await Promise.all(rolls ?? []));
  await game.combat?.startCombat();
}

export class CombatTracker extends SidebarTab {
  static override DEFAULT_OPTIONS = { id: "combat", actions: { addSelected, begin, end: () => game.combat?.delete() } };

  get viewed(): Combat | null {
    return game.combat;
  }

  override async _prepareContext(): Promise<object> {
    return { combat: this.viewed };
  }

  override async _renderHTML(): Promise<string> {
    const combat = this.viewed;
    const title = !combat ? "No encounter" : combat.started ? `Round ${combat.round}` : "Not started";
    const rows = combat?.turns.map(
      ({ id, name, initiative }) => `<li class="combatant" data-combatant-id="${id}">
      <span class="token-name">${escapeHTML(name)}</span><span class="token-initiative">${initiative ?? ""}</span></li>`,
    );
    const controls = [
      `<button type="button" data-action="addSelected">${icon("plus")} Add selected</button>`,
      combat && !combat.started ? `<button type="button" data-action="begin">Begin</button>` : "",
      combat ? `<button type="button" data-action="end">End</button>` : "",
    ];
    return `<header class="combat-tracker-header"><strong class="encounter-title">${title}</strong></header>
      <ol class="combat-tracker directory-list">${rows?.join("") ?? ""}</ol>
      <footer class="combat-controls flexrow">${game.user.isGM ? controls.join("") : ""}</footer>`;
  }
}
