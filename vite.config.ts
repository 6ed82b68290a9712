import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

const COPIED = ["module.json", "LICENSE", "NOTICE.md", "lang", "templates"];

/** Copies what Foundry reads as it is, and joins the stylesheets so that they cost one request. */
function packageFiles(): Plugin {
  return {
    name: "package-files",
    writeBundle({ dir = "dist" }) {
      for (const path of COPIED) cpSync(path, join(dir, path), { recursive: true });
      const sheets = readdirSync("styles").sort();
      mkdirSync(join(dir, "styles"), { recursive: true });
      writeFileSync(
        join(dir, "styles/variant-progression.css"),
        sheets.map((name) => readFileSync(join("styles", name), "utf8")).join("\n"),
      );
    },
  };
}

export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  plugins: [packageFiles()],
  build: {
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    rolldownOptions: {
      input: "src/main.ts",
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "scripts/main.js",
        chunkFileNames: "scripts/[name]-[hash].js",
        // Foundry names an application's hooks after its class.
        minify: {
          compress: { keepNames: { class: true, function: false } },
          mangle: { keepNames: { class: true, function: false } },
        },
        // One start-up file compresses better than many, and no later file has to import the entry.
        codeSplitting: {
          groups: [{ name: "start-up", tags: ["$initial"], test: (id) => !id.endsWith("src/main.ts") }],
        },
      },
    },
  },
});
