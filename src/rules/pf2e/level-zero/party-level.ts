interface EncounterSettings {
  state: "off" | "trial" | "on";
  treatAsMinusOne: boolean;
}

/** The party level for an encounter's threat and XP award. Proficiency, DCs and treasure keep the real level. */
export function effectivePartyLevel(partyLevel: number, { state, treatAsMinusOne }: EncounterSettings): number {
  return partyLevel === 0 && state !== "off" && treatAsMinusOne ? -1 : partyLevel;
}
