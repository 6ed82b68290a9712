import { config, CONFIG_SETTING } from "../foundry/config";
import { worldActors, type HostActor } from "../foundry/documents";
import { counted, explain, say, t } from "../foundry/i18n";
import { storedSetting } from "../foundry/settings";
import { inSlices } from "../foundry/slices";
import { requireGm } from "../foundry/world";
import type { Guide } from "../hosts/guide";
import type { Finding } from "../hosts/host";
import { differingKeys, foundValues, isSuspended, loadNativeSwitches } from "../hosts/native";
import { windows } from "../hosts/port";
import { hostOf, hosts } from "../hosts/running";
import { settlePossessions, ungivenPossessions } from "../hosts/settle";
import { detailOf, loadGuides, owedChoices, standingsOf } from "../hosts/standing";
import { readConfig } from "../rules/config";
import { describeIssue } from "../rules/settings/faults";
import { text } from "../rules/text";
import { configure } from "./configure";
import { problemsIn } from "./progress";
import { selfCheck } from "./self-check";

const SEVERITIES: readonly Finding["severity"][] = ["error", "warning", "info"];
const NAMED_CHOICES = 4;

async function actorFindings(actor: HostActor, guides: readonly Guide[]): Promise<Finding[]> {
  const { name, uuid } = actor;
  const standings = await standingsOf(actor, guides);
  const review = { label: text("checkUp.review"), run: () => windows.open("levelUp", actor) };
  const findings = problemsIn(actor, standings).map(({ kind, message }): Finding => ({
    severity: kind === "damaged" ? "error" : "warning",
    message: text("checkUp.about", { name, message }),
    uuid,
    fix: kind === "damaged" ? undefined : review,
  }));
  const owed = owedChoices(standings);
  if (owed.length > 0) {
    const labels = owed.slice(0, NAMED_CHOICES).map(({ label, level }) => t("checkUp.choiceAt", { label, level }));
    const more = owed.length > NAMED_CHOICES ? [t("levelUp.more", { count: owed.length - NAMED_CHOICES })] : [];
    const message = counted("checkUp.owes", owed.length, { name, labels: [...labels, ...more] });
    findings.push({ severity: "info", message, uuid, fix: review });
  }
  const ungiven = standings.flatMap((standing) => ungivenPossessions(standing.guide, standing));
  if (ungiven.length > 0) {
    const message = text("checkUp.ungiven", { name, things: ungiven.map((possession) => possession.name) });
    findings.push({
      severity: "warning",
      message,
      uuid,
      fix: { label: text("checkUp.give"), run: () => settlePossessions(actor) },
    });
  }
  return findings;
}

async function nativeFindings(): Promise<Finding[]> {
  return (await loadNativeSwitches()).flatMap(([key, native]): Finding[] => {
    const { state } = config()[key];
    const variant = text(`${key}.name`);
    const finding = (severity: Finding["severity"], kind: string, to: typeof state): Finding[] => [
      {
        severity,
        message: text(`checkUp.native.${kind}`, { variant }),
        fix: { label: text(`checkUp.native.${kind}Fix`), run: () => configure({ [key]: { state: to } }) },
      },
    ];
    if (isSuspended(key)) return finding("warning", "suspended", state);
    if (state !== "off")
      return differingKeys(native.wanted(config())).length > 0 ? finding("warning", "differs", state) : [];
    if (Object.keys(foundValues(key)).length > 0) return finding("warning", "leftOn", "off");
    return hostOf(key)?.native?.isOn() ? finding("warning", "alone", "on") : [];
  });
}

function settingFindings(): Finding[] {
  return readConfig(storedSetting(CONFIG_SETTING)).faults.map(({ path, issue }) => ({
    severity: "error",
    message: text("checkUp.setting", { fault: describeIssue(issue, path) }),
    fix: { label: text("checkUp.openSettings"), run: () => windows.open("settings") },
  }));
}

async function selfCheckFindings(): Promise<Finding[]> {
  return (await selfCheck()).features
    .filter(({ faults }) => faults.length > 0)
    .map(({ label, faults }) => ({
      severity: "error",
      message: text("checkUp.selfCheck", { feature: label, fault: faults[0] ?? "" }),
      fix: { label: text("checkUp.report"), run: () => windows.open("selfCheck") },
    }));
}

/** Everything worth a GM's attention, worst first. A part that fails becomes a finding itself. */
export async function gatherFindings(): Promise<Finding[]> {
  requireGm();
  const findings: Finding[] = [];
  async function add(source: () => readonly Finding[] | Promise<readonly Finding[]>, uuid?: string): Promise<void> {
    try {
      for (const finding of await source()) findings.push(finding);
    } catch (error) {
      findings.push({ severity: "error", message: text("checkUp.failed", { cause: explain(error) }), uuid });
    }
  }
  for (const source of [selfCheckFindings, settingFindings, nativeFindings]) await add(source);
  const guides = await loadGuides();
  await inSlices(worldActors(), (actor) => add(() => actorFindings(actor, guides), actor.uuid));
  await inSlices(hosts, (host) => add(async () => (await (await detailOf(host)).findings?.()) ?? []));
  return findings.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

export async function checkUp(): Promise<{ severity: Finding["severity"]; message: string; uuid?: string }[]> {
  const findings = await gatherFindings();
  return findings.map(({ severity, message, uuid }) => ({ severity, message: say(message), ...(uuid && { uuid }) }));
}
