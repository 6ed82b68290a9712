import { address } from "./address";
import { fail } from "./failures";
import { game } from "./game";

interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  relationships?: { systems?: { id: string }[] };
}

async function fetchJSON<T>(path: string): Promise<T> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} is missing from the package`);
  return response.json() as Promise<T>;
}

/** A module's rules outrank core's and the system's, so each selector must name a class of its own. */
function checkScoped(rules: CSSRuleList, id: string): void {
  const initials = id
    .split("-")
    .map((word) => word.charAt(0))
    .join("");
  for (const rule of rules) {
    if (rule instanceof CSSImportRule && rule.styleSheet) checkScoped(rule.styleSheet.cssRules, id);
    else if (rule instanceof CSSStyleRule) {
      const selectors = rule.selectorText.split(/,(?![^(]*\))/);
      const loose = selectors.find((selector) => !selector.includes(`.${id}`) && !selector.includes(`.${initials}-`));
      if (loose) fail(`The selector "${loose.trim()}" is not scoped to ${id}`);
    } else if (rule instanceof CSSGroupingRule) checkScoped(rule.cssRules, id);
  }
}

async function loadStyle(path: string, id: string): Promise<void> {
  const style = Object.assign(document.createElement("style"), { textContent: `@import "${path}" layer(modules);` });
  await new Promise((resolve, reject) => {
    style.onload = resolve;
    style.onerror = () => reject(new Error(`${path} is missing from the package`));
    document.head.append(style);
  });
  if (style.sheet) checkScoped(style.sheet.cssRules, id);
}

/** Loads the served module through its manifest, and returns its English language files. */
export async function loadModule(): Promise<object[]> {
  const { id } = await fetchJSON<{ id: string }>("installed.json");
  const root = `modules/${id}/`;
  const manifest = await fetchJSON<Manifest>(`${root}module.json`);
  const systems = manifest.relationships?.systems ?? [];
  if (systems.length > 0 && !systems.some((system) => system.id === game.system.id)) return [];
  const active = address.module === "on";
  game.modules.set(id, { ...manifest, active });
  if (!active) return [];
  const [languages] = await Promise.all([
    Promise.all(
      (manifest.languages ?? []).filter(({ lang }) => lang === "en").map(({ path }) => fetchJSON<object>(root + path)),
    ),
    ...(manifest.styles ?? []).map((style) => loadStyle(root + (typeof style === "string" ? style : style.src), id)),
    ...(manifest.esmodules ?? []).map((path) => import(/* @vite-ignore */ new URL(root + path, location.href).href)),
  ]);
  return languages;
}
