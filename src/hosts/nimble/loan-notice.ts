import { postCard } from "../../foundry/chat";
import { announce } from "../../foundry/hooks";
import { t } from "../../foundry/i18n";
import { CHANGED_HOOK } from "../../foundry/module";
import { notify } from "../../foundry/notify";
import type { TiersState } from "../../rules/nimble/progression";
import { subjectName } from "./breakdown";
import { rankName } from "./describe";
import { activeTiers } from "./preparation";
import { redrawSheet } from "./sheet/redraw";
import type { Hero } from "./system";

/** Shows a student's new numbers, and tells their owners of a borrowed tier that is gone. */
export async function showLoanChange(student: Hero, before: TiersState, isAuthor: boolean): Promise<void> {
  void redrawSheet(student);
  announce(CHANGED_HOOK);
  const now = activeTiers(student)?.tiers ?? before.tiers;
  const lines = Object.entries(before.tiers).flatMap(([key, { mentor, rank }]) => {
    const left = now[key]?.rank ?? rank;
    if (!mentor || left >= rank) return [];
    return t("tiers.mentoring.lost", {
      name: student.name,
      mentor,
      skill: subjectName(before, key),
      tier: rankName(left),
    });
  });
  if (lines.length === 0) return;
  if (student.isOwner) for (const line of lines) notify("info", line);
  if (!isAuthor) return;
  // The card waits for owners who are not connected.
  const whisper = game.users.filter((user) => student.testUserPermission(user, "OWNER")).map(({ id }) => id);
  await postCard({ title: t("tiers.mentoring.title"), lines, whisper });
}
