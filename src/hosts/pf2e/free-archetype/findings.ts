import { config } from "../../../foundry/config";
import { inSlices } from "../../../foundry/slices";
import { isLockWaived } from "../../../rules/pf2e/free-archetype/legality";
import { text } from "../../../rules/text";
import type { Finding } from "../../host";
import { windows } from "../../port";
import { replayOf } from "../../progression";
import { inForce } from "../../running";
import { moduleSetting } from "../other-modules";
import { strandedFeats, worldCharacters, type Pc } from "./feats";
import { loadLibrary } from "./library";
import { freeArchetypeProgression } from "./progression";
import { reviewFeats } from "./review";

function opens(window: string, actor?: Pc, request?: object): Finding["fix"] {
  return { label: text("freeArchetype.finding.review"), run: () => windows.open(window, actor, request) };
}

async function scopeFindings(): Promise<Finding[]> {
  const { scope, archetypes } = config().freeArchetype;
  if (scope === "any") return [];
  const { catalogue } = await loadLibrary();
  const unknown = archetypes.filter((name) => !catalogue.archetype(name));
  const faults = {
    noScope: archetypes.length === 0,
    oneOnly: scope === "single" && archetypes.length > 1,
    unknownArchetypes: unknown.length > 0,
  };
  return Object.entries(faults)
    .filter(([, holds]) => holds)
    .map(([key]) => ({
      severity: "warning",
      message: text(`freeArchetype.finding.${key}`, { first: archetypes[0] ?? "", unknown }),
      fix: opens("archetypePicker"),
    }));
}

async function characterFindings(actor: Pc): Promise<Finding[]> {
  const { name, uuid } = actor;
  const requests = replayOf(freeArchetypeProgression, actor)?.state.requests ?? [];
  return [
    ...requests.map(({ name: feat }): Finding => ({
      severity: "warning",
      message: text("freeArchetype.finding.request", { name, feat }),
      uuid,
      fix: opens("archetypeFeats", actor),
    })),
    ...(await reviewFeats(actor)).map(({ item, refusal, unsure, unmet }): Finding => {
      if (!refusal) {
        const key = unsure ? "freeArchetype.unsure" : "freeArchetype.finding.unmet";
        return { severity: "info", message: text(key, { name, feat: item.name, unmet }), uuid };
      }
      const fix = opens("featRefusal", actor, { feat: item, slotId: item.system.location });
      return {
        severity: "warning",
        message: text("freeArchetype.finding.illegal", { name, reason: refusal.reason }),
        uuid,
        fix,
      };
    }),
  ];
}

function strandedFindings(actor: Pc): Finding[] {
  const stranded = strandedFeats(actor);
  if (stranded.length === 0) return [];
  const areDormant = stranded.every(({ suppressed }) => suppressed);
  const message = text(`freeArchetype.finding.${areDormant ? "dormant" : "stranded"}`, {
    name: actor.name,
    feats: stranded.map(({ name }) => name),
  });
  return [{ severity: areDormant ? "info" : "warning", message, uuid: actor.uuid, fix: opens("leftoverFeats") }];
}

export async function findings(): Promise<Finding[]> {
  const isOn = inForce("freeArchetype");
  const found = isOn ? await scopeFindings() : [];
  if (
    isOn &&
    !isLockWaived(config().freeArchetype) &&
    moduleSetting("pf2e-leveler", "ignoreFreeArchetypeDedicationLock")
  ) {
    found.push({ severity: "warning", message: text("freeArchetype.finding.leveler") });
  }
  await inSlices(worldCharacters(), async (actor) => {
    found.push(...strandedFindings(actor));
    if (isOn) found.push(...(await characterFindings(actor)));
  });
  return found;
}
