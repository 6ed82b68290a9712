import { config } from "../../../foundry/config";
import { listen } from "../../../foundry/hooks";
import { t } from "../../../foundry/i18n";
import { fixedHp } from "../../../rules/nimble/hit-points";
import { features } from "../interface";
import { node, type SystemWindow } from "../page";
import { HERO_PROTOTYPE, type Hero } from "../system";

interface ClassChanges {
  readonly system?: { readonly hpData?: number[] };
}

interface HeroChanges {
  readonly system?: {
    readonly attributes?: { readonly hp?: { value: number } };
    readonly levelUpHistory?: { hpIncrease: number }[];
  };
}

/** The fixed HP that each hero is about to gain, where it is not the system's. */
const gaining = new WeakMap<Hero, number>();

/** Svelte writes the button's words once, so the change stays. */
function relabel(element: Element, from: number, to: number): void {
  const parts = element.querySelector("input[value=average]")?.parentElement?.childNodes ?? [];
  for (const part of parts) if (part instanceof Text) part.data = part.data.replace(String(from), String(to));
}

/** Says what the fixed value is at this table, and returns the Hit Die's size if the system's value is another. */
export function explainFixedHp({ element }: SystemWindow): number | undefined {
  if (config().tiers.fixedHp === "system") return undefined;
  // The dialog's own die, since an ancestry can enlarge the class's.
  const die = features.levelUp.anchor(element, ".nimble-hit-point-selection__die-box");
  const faces = Number(die?.textContent.replace(/\D/g, ""));
  const [published, system] = [fixedHp(faces, "published"), fixedHp(faces, "system")];
  if (!faces || published === system) return undefined;
  const note = node("p", "vp-tier-hint", t("nimbleFlow.fixedHp", { faces, published, system }));
  die?.closest(".nimble-hit-point-selection")?.after(note);
  relabel(element, system, published);
  return faces;
}

/** Corrects the system's own two writes before they are sent, so that its level-down takes back the same amount. */
export function grantFixedHp(hero: Hero, faces: number): () => void {
  const gain = fixedHp(faces, "published");
  const extra = gain - fixedHp(faces, "system");
  gaining.set(hero, gain);
  const stops = [
    listen("preUpdateItem", ({ parent }: { parent: unknown }, { system }: ClassChanges) => {
      if (parent === hero) system?.hpData?.splice(-1, 1, gain);
    }),
    listen("preUpdateActor", (actor: Hero, { system }: HeroChanges) => {
      const entry = system?.levelUpHistory?.at(-1);
      if (actor !== hero || !entry) return;
      entry.hpIncrease = gain;
      if (system?.attributes?.hp) system.attributes.hp.value += extra;
    }),
  ];
  return () => {
    gaining.delete(hero);
    for (const stop of stops) stop();
  };
}

features.levelUp.around(
  `${HERO_PROTOTYPE}.outputLevelUpSummary`,
  (hero: Hero, next: (summary: object, roll: unknown) => unknown, summary: object, roll: unknown) =>
    next(summary, gaining.has(hero) ? new Roll(String(gaining.get(hero))).evaluateSync() : roll),
);
