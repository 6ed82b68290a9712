import { features } from "../foundry/feature";
import { explain, say, t } from "../foundry/i18n";
import { warnGm } from "../foundry/notify";
import { storeSetting } from "../foundry/settings";
import { inSlices } from "../foundry/slices";
import { CHECKED_SETTING, runningVersions } from "../foundry/versions";
import type { SelfCheck, Simulate } from "../hosts/host";
import { hosts, inForce, runnableVariants } from "../hosts/running";
import { loadSimulator } from "../hosts/simulate";
import { detailOf } from "../hosts/standing";
import { sameJson } from "../rules/json";
import { sum } from "../rules/numbers";
import { defaultConfig, patchedConfig } from "../rules/settings/patch";
import { text } from "../rules/text";

export interface FeatureResult {
  readonly feature: string;
  readonly label: string;
  /** How many numbers agreed with the rules core. */
  readonly agreed: number;
  readonly faults: string[];
}

export interface SelfCheckResult {
  readonly ok: boolean;
  readonly features: FeatureResult[];
  /** Plain text for a bug report. It holds nothing from the world but versions and switches. */
  readonly report: string;
}

async function outcomeOf(check: SelfCheck, under: Simulate): Promise<Pick<FeatureResult, "agreed" | "faults">> {
  try {
    const comparisons = await check.run(under);
    const faults = comparisons
      .filter(({ expected, actual }) => !sameJson(expected, actual))
      .map(({ label, expected, actual }) =>
        t("selfCheck.differs", {
          label,
          expected: JSON.stringify(expected) ?? "—",
          actual: JSON.stringify(actual) ?? "—",
        }),
      );
    return { agreed: comparisons.length - faults.length, faults };
  } catch (error) {
    return { agreed: 0, faults: [t("selfCheck.threw", { cause: explain(error) })] };
  }
}

function reportOf(results: readonly FeatureResult[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    runningVersions(),
    t("selfCheck.inForce", { variants: runnableVariants().filter(inForce).join(", ") || "—" }),
    t("selfCheck.modules", { modules: modules.join(", ") }),
    "",
    ...results.flatMap(({ feature, agreed, faults }) => [
      t(faults.length > 0 ? "selfCheck.failedLine" : "selfCheck.passedLine", { feature, agreed }),
      ...faults.map((fault) => `    ${fault}`),
    ]),
  ].join("\n");
}

/** Builds actors in memory with the running system's classes, and holds their numbers to the rules core. */
export async function selfCheck(): Promise<SelfCheckResult> {
  const checks = (await Promise.all(hosts.map(detailOf))).flatMap((detail) => detail.selfChecks ?? []);
  const simulate = await loadSimulator((variant, native, settings) =>
    settings[variant].state === "off" ? native.off : native.wanted(settings),
  );
  const defaults = defaultConfig();
  const under: Simulate = (patch, task) => simulate(patchedConfig(defaults, patch), task);
  const outcomes: (Pick<FeatureResult, "agreed" | "faults"> & { feature: string })[] = [];
  await inSlices(checks, async (check) =>
    outcomes.push({ feature: check.feature, ...(await outcomeOf(check, under)) }),
  );

  const names = new Set([...features.map(({ name }) => name), ...checks.map(({ feature }) => feature)]);
  const results = [...names].map((feature): FeatureResult => {
    const own = outcomes.filter((outcome) => outcome.feature === feature);
    const failures = features.flatMap(({ name, failure }) => (name === feature && failure ? say(failure) : []));
    return {
      feature,
      label: t(`features.${feature}`),
      agreed: sum(own.map(({ agreed }) => agreed)),
      faults: [...failures.map((cause) => t("selfCheck.stoodDown", { cause })), ...own.flatMap(({ faults }) => faults)],
    };
  });
  return { ok: results.every(({ faults }) => faults.length === 0), features: results, report: reportOf(results) };
}

/** On first use, and after an update of Foundry, the system or the module. It speaks only if something differs. */
export async function checkQuietly(): Promise<void> {
  const isNews = ({ feature, faults }: FeatureResult): boolean =>
    faults.length > 0 && !features.some(({ name, warned }) => name === feature && warned);
  const failed = (await selfCheck()).features.filter(isNews);
  if (failed.length > 0) warnGm(text("selfCheck.afterUpdate", { features: failed.map(({ label }) => label) }));
  await storeSetting(CHECKED_SETTING, { versions: runningVersions() });
}
