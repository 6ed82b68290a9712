import { escapeHtml } from "./i18n";

/** Asks a yes-or-no question, given as paragraphs of plain text. Dismissing it means no. */
export async function confirm(
  title: string,
  paragraphs: readonly string[],
  options: { modal?: boolean } = {},
): Promise<boolean> {
  const content = paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`).join("");
  return !!(await foundry.applications.api.DialogV2.confirm({ window: { title }, content, ...options }));
}
