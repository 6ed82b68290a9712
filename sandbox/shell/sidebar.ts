import { debounce, ui } from "../core";
import { CombatTracker } from "./combat-tracker";
import { ActorDirectory, CompendiumDirectory, ItemDirectory, JournalDirectory } from "./directories";
import { icon, onAnyWrite, region } from "./markup";
import { Settings } from "./settings-tab";

const TABS = [
  { Panel: ActorDirectory, label: "Actors", symbol: "users", follows: ["Actor", "Folder", "Setting"] },
  { Panel: CombatTracker, label: "Combat", symbol: "shield-halved", follows: ["Combat", "Combatant"] },
  { Panel: ItemDirectory, label: "Items", symbol: "suitcase", follows: ["Item"] },
  { Panel: JournalDirectory, label: "Journal", symbol: "book-open", follows: ["JournalEntry", "Folder"] },
  { Panel: CompendiumDirectory, label: "Packs", symbol: "book-atlas", follows: [] },
  { Panel: Settings, label: "Settings", symbol: "gears", follows: ["Setting"] },
];

function changeTab(id: string): void {
  for (const panel of region("#sidebar-content").children) panel.classList.toggle("active", panel.id === id);
  for (const button of region("#sidebar-tabs").querySelectorAll("button"))
    button.ariaPressed = String(button.dataset.tab === id);
}

export async function renderSidebar(): Promise<void> {
  const panels = TABS.map(({ Panel, label, symbol, follows }) => {
    const panel = new Panel();
    Object.assign(ui, { [panel.id]: panel });
    onAnyWrite(
      follows,
      debounce(() => panel.render(), 20),
    );
    region("#sidebar-tabs").insertAdjacentHTML(
      "beforeend",
      `<button type="button" data-tab="${panel.id}">${icon(symbol)}${label}</button>`,
    );
    return panel;
  });
  Object.assign(ui, { sidebar: { changeTab } });
  for (const button of region("#sidebar-tabs").querySelectorAll("button"))
    button.onclick = () => changeTab(button.dataset.tab ?? "");
  await Promise.all(panels.map((panel) => panel.render(true)));
  changeTab("actors");
}
