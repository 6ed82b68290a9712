import { twentySidedHost } from "./generic/host";
import type { Host } from "./host";
import { tiersHost } from "./nimble/host";
import { abpHost } from "./pf2e/abp/host";
import { freeArchetypeHost } from "./pf2e/free-archetype/host";
import { gmHost } from "./pf2e/gm/host";
import { levelZeroHost } from "./pf2e/level-zero/host";
import { noLevelHost } from "./pf2e/no-level/host";
import { sheetHost } from "./pf2e/sheet";

export const ALL_HOSTS: readonly Host[] = [
  abpHost,
  freeArchetypeHost,
  levelZeroHost,
  noLevelHost,
  gmHost,
  sheetHost,
  tiersHost,
  twentySidedHost,
];
