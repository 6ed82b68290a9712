import { CONFIG, type Enricher } from "./config";
import { fail } from "./failures";
import type { Data } from "./objects";
import { Roll } from "./roll";
import { escapeHTML, parseElement } from "./utils";
import { fromUuid } from "./uuid";

export interface EnrichOptions {
  secrets?: boolean;
  rollData?: object;
  relativeTo?: object;
}

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]#]+)[^\]]*\](?:{([^}]+)})?/g,
  async enricher([, uuid = "", name]) {
    const linked = await fromUuid(uuid);
    return (
      linked?.toAnchor({ name }) ??
      parseElement(`<a class="content-link broken">${escapeHTML(name ?? uuid.split(".").at(-1))}</a>`)
    );
  },
};

const inlineRolls: Enricher = {
  pattern:
    /\[\[(?:\/(?:r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll) |(?!\/))(.*?)\]{2,3}(?:{([^}]+)})?/g,
  enricher([, given = "", label], { rollData = {} }: EnrichOptions) {
    const formula = Roll.replaceFormulaData(given.replace(/#.*/, "").trim(), rollData);
    return parseElement(
      `<a class="inline-roll roll" data-formula="${escapeHTML(formula)}"><i class="fa-solid fa-dice-d20" inert></i>${escapeHTML(label ?? formula)}</a>`,
    );
  },
};

function textNodes(root: HTMLElement): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

async function applyEnricher(
  root: HTMLElement,
  { pattern, enricher }: Enricher,
  options: EnrichOptions,
): Promise<void> {
  for (const node of textNodes(root)) {
    // Last match first, so that splitting the node leaves the earlier offsets true.
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      try {
        const replacement = await enricher(match, options);
        if (!replacement) continue;
        const matched = node.splitText(match.index);
        matched.splitText(match[0].length);
        matched.replaceWith(replacement);
      } catch (error) {
        fail(`The enricher for ${match[0]} threw`, error);
      }
    }
  }
}

export class TextEditor {
  /** A system replaces the editor by setting `CONFIG.ux.TextEditor`. */
  static get implementation(): typeof TextEditor {
    return (CONFIG.ux.TextEditor as typeof TextEditor | undefined) ?? TextEditor;
  }

  /** Enriching is not sanitising. */
  static async enrichHTML(content: string | null, options: EnrichOptions = {}): Promise<string> {
    const root = Object.assign(document.createElement("div"), { innerHTML: content ?? "" });
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [contentLinks, inlineRolls, ...CONFIG.TextEditor.enrichers])
      await applyEnricher(root, enricher, options);
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
    } catch {
      return {};
    }
  }
}
