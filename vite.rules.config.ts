import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

/** The package's `./rules` export: the rules core alone, for plain Node. */
export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  build: {
    outDir: "lib",
    target: "es2023",
    minify: false,
    lib: { entry: "src/rules/index.ts", formats: ["es"], fileName: "rules" },
    rolldownOptions: { external: Object.keys(manifest.dependencies) },
  },
});
