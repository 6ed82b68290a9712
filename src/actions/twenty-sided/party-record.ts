import { listen } from "../../foundry/hooks";
import { CHANGED_HOOK } from "../../foundry/module";
import { notify, notifyError } from "../../foundry/notify";
import { changeSetting } from "../../foundry/setting-write";
import { currentParty } from "../../hosts/generic/character";
import { PARTY_SETTING } from "../../hosts/generic/host";
import { refuse, text } from "../../rules/text";
import { readParty, type Party, type PartyEvent } from "../../rules/twenty-sided/party";
import { requireOn } from "./guards";

/*
 * Foundry replaces a setting whole, so of two GMs who write at once the later would win. Each write therefore names the
 * one that it built on. A GM whose write was overwritten makes it again, unless the other did the same thing.
 */

type Change = (party: Party) => Party | Promise<Party>;
type Write = Party["write"];
type OwnWrite = Write & { change: Change };

export const UNDO = "undo";
const REMEMBERED = 20;

let sent: OwnWrite | undefined;
/** This client's latest writes, once it has seen them stored. */
let own: OwnWrite[] = [];
let othersLatest: Write | undefined;

function noticeWrite(write: Write): void {
  if (own.some(({ id }) => id === write.id)) return;
  othersLatest = write;
  const from = write.id ? own.findIndex(({ parent }) => parent === write.parent) : -1;
  const overwritten = from < 0 ? [] : own.splice(from);
  for (const [index, { action, change }] of overwritten.entries()) {
    if (index === 0 && action === write.action) continue;
    // The latest event is now the other GM's.
    if (action === UNDO) notify("warn", text("twentySided.party.overtaken"));
    else changeParty(action, change).catch(notifyError);
  }
}

listen(CHANGED_HOOK, (key: string) => {
  if (key !== PARTY_SETTING) return;
  const { write } = currentParty();
  if (write.id === sent?.id) own = [...own.slice(-REMEMBERED), sent];
  else noticeWrite(write);
});

/** GM only. Resolves to the event that the change logged, unless another GM has just logged the same. */
export async function changeParty(action: string, change: Change): Promise<PartyEvent | undefined> {
  let logged: PartyEvent | undefined;
  let parent: string | undefined;
  await changeSetting(PARTY_SETTING, async (stored) => {
    requireOn();
    const { party, fault } = readParty(stored);
    if (fault) refuse(`twentySided.party.${fault}`);
    const before = { ...party, id: party.id || foundry.utils.randomID(8) };
    const after = await change(before);
    if (after === before) return undefined;
    logged = after.log.findLast((event) => !before.log.includes(event));
    parent = party.write.id;
    const write = { id: foundry.utils.randomID(), parent, action };
    sent = { ...write, change };
    return { ...after, write };
  });
  return othersLatest?.parent === parent && othersLatest?.action === action ? undefined : logged;
}
