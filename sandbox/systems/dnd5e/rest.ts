import { ChatMessage, DialogV2, type Document, escapeHTML, game, Hooks } from "../../core";
import type { Actor5e } from "./actor";

export interface RestConfig {
  type: "long" | "short";
  dialog: boolean;
  chat: boolean;
  /** For a group: rest its members at once, instead of asking them in chat. */
  autoRest?: boolean;
  /** For a member: the group's request that this rest answers. */
  request?: Document;
}

export interface RestResult {
  type: RestConfig["type"];
  longRest: boolean;
  updateData: object;
}

const TITLES = { long: "Long Rest", short: "Short Rest" };

async function confirmRest(actor: Actor5e, config: RestConfig): Promise<boolean> {
  const automatic = `<label class="flexrow"><input type="checkbox" name="autoRest" checked>Rest all members now</label>`;
  const content = `<p>${escapeHTML(actor.name)} rests.</p>${actor.type === "group" ? automatic : ""}`;
  const answers = await DialogV2.input({ window: { title: TITLES[config.type] }, content, ok: { label: "Rest" } });
  Object.assign(config, answers);
  return answers !== null;
}

/** The group's hook does not say which kind of rest it was, and fires before any member who was only asked has rested. */
async function restGroup(group: Actor5e, config: RestConfig): Promise<undefined> {
  const results = new Map<Actor5e, RestResult | null>();
  for (const { actor } of group.system.members) {
    if (actor) results.set(actor, (config.autoRest && (await rest(actor, { ...config, dialog: false }))) || null);
  }
  if (!config.autoRest) {
    const content = `<p>${TITLES[config.type]} requested.</p><button type="button" data-rest>Rest my characters</button>`;
    const system = {
      handler: "rest",
      data: { type: config.type },
      targets: [...results.keys()].map(({ uuid }) => ({ actor: uuid })),
    };
    await ChatMessage.create({ type: "request", system, content, speaker: ChatMessage.getSpeaker({ actor: group }) });
  }
  Hooks.callAll("dnd5e.groupRestCompleted", group, results);
}

export async function rest(actor: Actor5e, config: RestConfig): Promise<RestResult | undefined> {
  const { type } = config;
  if (!Hooks.call(type === "long" ? "dnd5e.preLongRest" : "dnd5e.preShortRest", actor, config)) return;
  if (config.dialog && !(await confirmRest(actor, config))) return;
  if (!Hooks.call(`dnd5e.${type}Rest`, actor, config)) return;
  if (actor.type === "group") return restGroup(actor, config);
  const updateData = type === "long" ? { "system.attributes.hp.value": actor.system.attributes.hp.max } : {};
  const result = { type, longRest: type === "long", updateData };
  if (!Hooks.call("dnd5e.preRestCompleted", actor, result, config)) return;
  await actor.update(result.updateData, { isRest: true });
  if (config.chat) {
    const system = { type, request: config.request?.id ?? null };
    await ChatMessage.create({
      type: "rest",
      system,
      content: `<p>Takes a ${type} rest.</p>`,
      speaker: ChatMessage.getSpeaker({ actor }),
    });
  }
  Hooks.callAll("dnd5e.restCompleted", actor, result, config);
  return result;
}

export function answerRestRequests(request: ChatMessage, card: HTMLElement): void {
  card.querySelector("[data-rest]")?.addEventListener("click", async () => {
    const { data, targets } = request.system as { data: Pick<RestConfig, "type">; targets: { actor: string }[] };
    const own = game.actors.filter(({ isOwner, uuid }) => isOwner && targets.some(({ actor }) => actor === uuid));
    for (const actor of own) await rest(actor as Actor5e, { ...data, dialog: false, chat: true, request });
  });
}
