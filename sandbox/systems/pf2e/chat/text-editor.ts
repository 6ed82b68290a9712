import { type Enricher, type EnrichOptions, escapeHTML, game, parseElement, TextEditor } from "../../../core";
import type { ActorPF2e } from "../actors/base";
import { SAVE_ATTRIBUTES } from "../config";
import type { ItemPF2e } from "../items/base";
import { resolveFormula } from "../model/formula";
import { baseModifier } from "../model/modifier";
import { Statistic } from "../model/statistic";
import { label, sluggify, titleCase } from "../model/text";
import { cache } from "../settings";

interface RollData {
  actor?: ActorPF2e | null;
  item?: ItemPF2e | null;
}

type Options = EnrichOptions & { processVisibility?: boolean };
type Parameters = Record<string, string | undefined>;

function ownersOf({ rollData = {} }: Options): RollData {
  const { actor, item }: RollData = typeof rollData === "function" ? rollData() : rollData;
  return { actor: actor ?? item?.actor, item };
}

function parseCheck(text: string): Parameters {
  const parts = text.split("|").map((part) => part.trim());
  const pairs = parts.map((part, index) => {
    const [key = "", ...value] = part.split(":");
    return index === 0 && value.length === 0 ? ["type", key] : [key, value.join(":")];
  });
  return Object.fromEntries(pairs);
}

/** With an actor, a plain number runs through a statistic, which is how elite, weak and `all` reach it. */
function checkDC(type: string, { dc = "", immutable }: Parameters, { actor, item }: RollData): number | null {
  const formula = /^resolve\((.+)\)$/.exec(dc)?.[1];
  if (formula) return resolveFormula(formula, { actor, item }) || null;
  if (!Number(dc) || !actor || immutable !== undefined) return Number(dc) || null;
  const names = item ? [item.id, sluggify(item.name)] : [];
  const domains =
    type === "flat" ? ["inline-flat-check-dc"] : ["all", "inline-dc", ...names.map((name) => `${name}-inline-dc`)];
  return new Statistic(actor, {
    slug: "inline",
    label: type,
    domains,
    modifiers: [baseModifier(Number(dc) - 10)],
    dc: { domains: [] },
  }).dc.value;
}

function checkLink(type: string, parameters: Parameters, ownLabel: string | undefined, owners: RollData): HTMLElement {
  const { actor, item } = owners;
  const against = parameters.against ?? parameters.defense;
  const visibility = parameters.showDC ?? (actor?.hasPlayerOwner || cache.metagame.dcs ? "all" : "gm");
  const followed = against && type in SAVE_ATTRIBUTES ? actor?.getStatistic(against)?.dc.value : null;
  const dc = followed ?? checkDC(type, parameters, owners);
  const adjustment = Number(parameters.adjustment) || 0;
  const name = ownLabel ?? `${"basic" in parameters ? "Basic " : ""}${titleCase(type)}`;
  const shownDC = dc ? `<span data-visibility="${escapeHTML(visibility)}">DC ${dc + adjustment}</span> ` : "";
  const link = parseElement(
    `<a class="inline-check" tabindex="0" role="button"><i class="fa-solid fa-dice-d20 icon" inert></i><span class="label">${shownDC}${escapeHTML(name)}</span></a>`,
  );
  const data = {
    pf2Check: sluggify(type),
    pf2Dc: parameters.dc === "@self.level" ? parameters.dc : !against && dc,
    pf2Adjustment: adjustment,
    pf2ShowDc: visibility !== "all" && visibility,
    pf2Traits: parameters.traits,
    pf2RollOptions: parameters.options,
    pf2Label: `${parameters.name ?? item?.name ?? type} DC`,
    pf2RepostFlavor: parameters.name ?? item?.name,
    itemUuid: item?.uuid,
    against,
  };
  for (const [key, value] of Object.entries(data)) if (value) link.dataset[key] = String(value);
  return link;
}

function checkLinks(text: string, ownLabel: string | undefined, owners: RollData): HTMLElement | null {
  const parameters = parseCheck(text);
  const types = parameters.type?.split(",").filter(Boolean) ?? [];
  const links = types.map((type) => checkLink(type.trim(), parameters, ownLabel, owners));
  if (links.length < 2) return links[0] ?? null;
  const group = parseElement("<div data-pf2-checkgroup></div>");
  group.append(...links);
  return group;
}

/** An action's DC is used as written: no statistic adjusts it. */
function actionLink({ slug = "", options = "", label: ownLabel }: Parameters): HTMLElement {
  const parameters: Parameters = Object.fromEntries(options.split(/\s+/).map((option) => option.split("=")));
  const dc = parameters["difficulty-class"] ?? parameters.dc;
  const shownDC = dc && (game.user.isGM || cache.metagame.dcs) ? ` (DC ${dc})` : "";
  const link = parseElement(
    `<span tabindex="0" role="button">${escapeHTML(ownLabel ?? titleCase(slug) + shownDC)}</span>`,
  );
  const skill = parameters.statistic ?? parameters.stat ?? parameters.skill;
  Object.assign(link.dataset, { pf2Action: slug }, dc && { pf2Dc: dc }, skill && { pf2Skill: skill });
  return link;
}

export class TextEditorPF2e extends TextEditor {
  /** Ends by taking out what this user may not see, unless told not to. */
  static override async enrichHTML(content: string | null, options: Options = {}): Promise<string> {
    const html = await super.enrichHTML(content, { secrets: game.user.isGM, ...options });
    if (options.processVisibility === false) return html;
    const root = Object.assign(document.createElement("div"), { innerHTML: html });
    const owns = game.user.isGM || ownersOf(options).actor?.isOwner;
    const hidden = ["none", ...(game.user.isGM ? [] : ["gm"]), ...(owns ? [] : ["owner"])];
    for (const node of root.querySelectorAll(hidden.map((role) => `[data-visibility="${role}"]`).join())) node.remove();
    return root.innerHTML;
  }

  static async enrichString(match: RegExpMatchArray, options: Options = {}): Promise<HTMLElement | null> {
    const [, kind, text = "", ownLabel] = match;
    if (kind === "act") return actionLink(match.groups ?? {});
    if (kind === "Check") return checkLinks(text, ownLabel, ownersOf(options));
    const plain = kind === "Localize" ? label(text) : (text.split("|")[0] ?? "").replace(/[[\],]/g, " ").trim();
    return parseElement(`<span class="inline-${kind?.toLowerCase()}">${escapeHTML(ownLabel ?? plain)}</span>`);
  }
}

export const ENRICHERS: Enricher[] = [
  /@(Check|Localize|Template)\[([^\]]+)\](?:{([^}]+)})?/g,
  /@(Damage)\[((?:[^[\]]|\[[^[\]]*\])+)\](?:{([^}]+)})?/g,
  /\[\[\/(act) (?<slug>[-a-z]+)\s*(?<options>[^\]]*)\]\](?:{(?<label>[^}]+)})?/g,
].map((pattern) => ({ pattern, enricher: (match, options) => TextEditorPF2e.enrichString(match, options) }));
