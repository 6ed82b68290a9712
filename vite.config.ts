import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import manifest from "./module.json" with { type: "json" };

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

/** The files that validate during start-up. */
const VALIDATES_AT_START =
  /src\/(rules\/(config|settings\/fields|progression\/ledger|nimble\/events|.*\/settings)|api\/.*)\.ts$/;

/** Valibot is one file, so start-up would carry all of it that any window uses. This gives start-up its own copy. */
function leanStartUpValidation(): Plugin {
  return {
    name: "lean-start-up-validation",
    enforce: "pre",
    async resolveId(source, importer = "") {
      if (source !== "valibot" || !VALIDATES_AT_START.test(importer)) return null;
      const resolved = await this.resolve(source, importer);
      return resolved && { ...resolved, id: `${resolved.id}?start-up` };
    },
  };
}

export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  plugins: [packageFiles(), leanStartUpValidation()],
  build: {
    target: "es2023",
    sourcemap: true,
    // Vite would leave a library's white space in; `output.minify` below does it all.
    minify: false,
    // A library build, since any other adds a preloader to the start-up script.
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      output: {
        // A library build keeps hints for a later bundler, and this one has none.
        comments: { annotation: false, jsdoc: false, legal: true },
        entryFileNames: "scripts/main.js",
        // A folder for each version keeps caches honest. A hash in each name would cost start-up bytes.
        chunkFileNames: `scripts/${manifest.version}/[name].js`,
        // Foundry names an application's hooks after its class.
        minify: {
          codegen: { removeWhitespace: true },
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
