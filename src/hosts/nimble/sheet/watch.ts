import { listen } from "../../../foundry/hooks";
import { t } from "../../../foundry/i18n";
import { CHANGED_HOOK } from "../../../foundry/module";
import { notify, notifyError } from "../../../foundry/notify";
import { signed } from "../../../rules/numbers";
import { Refusal, text } from "../../../rules/text";
import { showBadge } from "../../badge";
import { windows } from "../../port";
import { skillBreakdown } from "../breakdown";
import { features } from "../interface";
import { keepUp, node, whenClosed, type SystemWindow } from "../page";
import { activeTiers } from "../preparation";
import { HERO_PROTOTYPE, type Hero } from "../system";
import { describeTier, tierMark } from "./marks";
import { SKILL_LIST, skillRows, type SkillRow } from "./rows";

interface HeroSheet extends SystemWindow {
  readonly document: Hero;
}

/** The windows that have a button under the skills. */
const TOOLS = ["levelUp", "tiers", "downtime", "skillCheck"];

/** It shares a tab with the skills. A macro can open the sheet on another. */
const STAT_BLOCK = ".nimble-attributes-wrapper";

/** By the window's element, which is new each time a sheet is opened. */
const watched = new WeakSet<HTMLElement>();

/** Puts `fresh` in place of the parent's last such node, unless they are alike: each change wakes the observer. */
function put(parent: Element, selector: string, fresh?: HTMLElement): void {
  const old = parent.querySelector(`:scope > ${selector}`);
  if (!fresh) old?.remove();
  else if (!old) parent.append(fresh);
  else if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
}

/** The mark goes inside the name, as a row's `li` has no box of its own and a sibling would break the grid. */
function markRow(hero: Hero, { key, button, name }: SkillRow): void {
  const shares = features.sheet.active && !activeTiers(hero)?.facets.length ? skillBreakdown(hero, key) : undefined;
  put(name, ".vp-tier-mark", shares && tierMark(shares));
  if (shares) button.setAttribute("aria-description", describeTier(shares));
  else button.removeAttribute("aria-description");
}

function opener(hero: Hero, name: string, request: object | undefined, ...label: (Node | string)[]): HTMLElement {
  const button = node("button", "vp-sheet-button", ...label);
  button.type = "button";
  button.disabled = !hero.isOwner;
  button.onclick = () => windows.open(name, hero, request).catch(notifyError);
  return button;
}

function facetList(hero: Hero): HTMLElement | undefined {
  const buttons = (activeTiers(hero)?.facets ?? []).flatMap(({ key }) => {
    const shares = skillBreakdown(hero, key);
    return shares
      ? opener(hero, "skillCheck", { facet: key }, shares.label, tierMark(shares), signed(shares.total))
      : [];
  });
  return buttons.length > 0 ? node("div", "vp-sheet-facets", ...buttons) : undefined;
}

function drawTools(hero: Hero, list: Element): void {
  let tools = list.parentElement?.querySelector<HTMLElement>(":scope > .vp-sheet-tools");
  if (!features.sheet.active) return tools?.remove();
  if (!tools) {
    tools = node("div", "vp-sheet-tools");
    if (hero.isOwner)
      tools.append(...TOOLS.map((name) => opener(hero, name, undefined, t(`nimbleSheet.open.${name}`))));
    list.after(tools);
  }
  put(tools, ".vp-sheet-facets", facetList(hero));
}

function drawSkills(hero: Hero, list: Element): void {
  const rows = skillRows(list);
  if (rows.length === 0) throw new Refusal(text("feature.noAnchor", { selector: ".nimble-skill__name" }));
  for (const row of rows) markRow(hero, row);
  drawTools(hero, list);
}

async function draw({ element, document: hero, rendered }: HeroSheet): Promise<void> {
  if (!rendered) return;
  // The list is absent while another tab is showing, so the badge goes under the hero's name if it can.
  const list = element.querySelector(STAT_BLOCK)
    ? features.sheet.anchor(element, SKILL_LIST)
    : element.querySelector(SKILL_LIST);
  if (list) drawSkills(hero, list);
  const place = element.querySelector<HTMLElement>(".nimble-player-character-header, .vp-sheet-tools");
  if (place) await showBadge(hero, place);
}

/** Keeps the marks on a hero's sheet for as long as it is open. A tab switch destroys them, and fires no hook. */
export function watchSheet(sheet: HeroSheet): void {
  const redraw = (): void => void draw(sheet).catch((error) => features.sheet.fail(error));
  if (!sheet.rendered) return;
  if (watched.has(sheet.element)) return redraw();
  watched.add(sheet.element);
  keepUp(sheet, redraw, { characterData: true });
  whenClosed(sheet, listen(CHANGED_HOOK, redraw));
}

features.sheet.before(`${HERO_PROTOTYPE}.configureSkills`, (hero: Hero) => {
  if (activeTiers(hero)) notify("info", text("nimbleSheet.pointsIgnored", { name: hero.name }));
});
