import { gmHost } from "../../hosts/pf2e/gm/host";
import { hosts } from "../../hosts/running";
import { refuse } from "../../rules/text";

export function requirePathfinder(): void {
  if (!hosts.includes(gmHost)) refuse("gm.wrongSystem");
}
