import { address, DialogV2 } from "../core";
import { ADDRESS_CHOICES } from "../core/address";
import { eraseWorld } from "../core/store";
import { icon, region } from "./markup";

const LABELS = { system: "System", foundry: "Foundry", user: "User", theme: "Theme", module: "Module" };

export function setTheme(theme: string): void {
  for (const name of ADDRESS_CHOICES.theme) document.body.classList.toggle(`theme-${name}`, name === theme);
}

function choose({ name, value }: HTMLSelectElement): void {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  if (name !== "theme") return location.assign(url);
  history.replaceState(null, "", url);
  setTheme(value);
}

async function confirmErase(): Promise<void> {
  const content = "<p>Erase this world's actors, settings and chat, and start again?</p>";
  if (await DialogV2.confirm({ window: { title: "Reset the world" }, content })) eraseWorld();
}

export function renderTableBar(): void {
  const bar = region("#table-bar");
  const selects = (Object.keys(LABELS) as (keyof typeof LABELS)[]).map((name) => {
    const options = ADDRESS_CHOICES[name].map(
      (value) => `<option${value === address[name] ? " selected" : ""}>${value}</option>`,
    );
    return `<label>${LABELS[name]} <select name="${name}">${options.join("")}</select></label>`;
  });
  bar.innerHTML = `<h1>${icon("dice-d20")} Practice table</h1>${selects.join("")}<button type="button">${icon("rotate-left")} Reset world</button>`;
  for (const select of bar.querySelectorAll("select")) select.onchange = () => choose(select);
  region("#table-bar button").onclick = confirmErase;
}
