import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Outermost first: a layer may import only from those after it. */
const LAYERS = ["api", "apps", "actions", "hosts", "foundry", "rules"];

const layerRules = LAYERS.slice(1).map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${["main", ...LAYERS.slice(0, index + 1)].join("|")})(/|$)`,
            message: `Imports run one way: ${LAYERS.join(" → ")}.`,
          },
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ["dist", "lib"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ["src/**/*.ts"],
    ignores: ["**/*.test.ts", "**/*.contract.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-unsafe-assignment": "error",
      "@typescript-eslint/no-unsafe-call": "error",
      "@typescript-eslint/no-unsafe-member-access": "error",
      "@typescript-eslint/no-unsafe-return": "error",
    },
  },
  layerRules,
  {
    files: ["src/rules/**"],
    rules: { "no-restricted-globals": ["error", "game", "foundry", "CONFIG", "Hooks", "ui", "document", "window"] },
  },
  {
    files: ["sandbox/**"],
    rules: {
      // It mirrors Foundry's shapes: methods that exist to be overridden, and classes with only static members.
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "@typescript-eslint/no-extraneous-class": ["error", { allowStaticOnly: true }],
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "(^|/)src/", message: "The practice table loads the built package only." }] },
      ],
    },
  },
  {
    files: ["tests/**", "**/*.test.ts"],
    rules: {
      "@typescript-eslint/no-non-null-assertion": "off",
      "no-restricted-syntax": [
        "error",
        {
          selector: ":not(AwaitExpression) > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: "Await it, or the test ends before the property is checked.",
        },
      ],
    },
  },
);
