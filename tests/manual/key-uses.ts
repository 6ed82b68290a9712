import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";

/** Stands for the computed part of a key. */
export const HOLE = "*";

export interface KeyUse {
  key: string;
  place: string;
  /** The placeholders that are given values, where the code spells them out. */
  data?: string[];
}

/** The functions that take a key, and what each puts in front of it. 20-Sided Adventure has a `say` of its own. */
function translatorsIn(source: string) {
  const hasOwnSay = /export const say =|\bsay\b[^}]*\} from "[^"]*\/journey"/.test(source);
  return new Map([
    ...["t", "text", "refuse", "counted"].map((name) => [name, ""]),
    ...(hasOwnSay ? [["say", "twentySided."]] : []),
  ]);
}

function filesIn(folder: string, pattern: RegExp) {
  return readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name}`)
    .filter((path) => pattern.test(path) && !path.endsWith(".test.ts"));
}

/** Every string that an expression can be, with a hole for what is not written out. */
function spellings(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(spellings);
  if (ts.isParenthesizedExpression(node)) return spellings(node.expression);
  if (!ts.isTemplateExpression(node)) return [HOLE];
  return node.templateSpans.reduce(
    (starts, { expression, literal }) =>
      starts.flatMap((start) => spellings(expression).map((middle) => start + middle + literal.text)),
    [node.head.text],
  );
}

function dataNames(node?: ts.Node) {
  if (!node) return [];
  if (!ts.isObjectLiteralExpression(node) || node.properties.some(ts.isSpreadAssignment)) return undefined;
  return node.properties.map(({ name }) => name.getText());
}

function readScript(path: string, uses: KeyUse[], strings: Set<string>) {
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  const prefixes = translatorsIn(file.text);
  const visit = (node: ts.Node) => {
    const place = `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
      for (const spelling of spellings(node)) {
        strings.add(spelling);
        if (spelling.startsWith("VP.")) uses.push({ key: spelling.slice(3), place });
      }
    }
    if (ts.isNewExpression(node) && node.expression.getText() === "Feature") {
      uses.push(...spellings(node.arguments[0]).map((name) => ({ key: `features.${name}`, place })));
    }
    const callee = ts.isCallExpression(node) && node.arguments.length > 0 && node.expression.getText();
    if (prefixes.has(callee)) {
      const keys = spellings(node.arguments[0]).map((key) => prefixes.get(callee) + key);
      const data = dataNames(node.arguments[callee === "counted" ? 2 : 1]);
      if (callee !== "counted") uses.push(...keys.map((key) => ({ key, place, data })));
      else
        for (const form of ["one", "other"])
          uses.push(...keys.map((key) => ({ key: `${key}.${form}`, place, data: data && [...data, "count"] })));
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
}

/** The language keys that the module asks for, and every string and word in its code. */
export function readKeyUses() {
  const uses: KeyUse[] = [];
  const strings = new Set<string>();
  const scripts = filesIn("src", /\.ts$/);
  const templates = filesIn("templates", /\.hbs$/);
  for (const path of scripts) readScript(path, uses, strings);
  for (const place of templates) {
    for (const [, key] of readFileSync(place, "utf8").matchAll(/["']VP\.([\w.-]*)["']/g)) {
      uses.push({ key: key.endsWith(".") ? key + HOLE : key, place });
    }
  }
  const words = new Set([...scripts, ...templates].flatMap((path) => readFileSync(path, "utf8").match(/\w+/g) ?? []));
  return { uses, strings, words };
}
