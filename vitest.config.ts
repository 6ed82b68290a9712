import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Browser tests mostly wait, so two files at once suit even a small machine.
    maxWorkers: 2,
    projects: [
      { test: { name: "unit", include: ["{src,sandbox,scripts,bench}/**/*.test.ts"], testTimeout: 60_000 } },
      {
        test: {
          name: "table",
          include: ["tests/**/*.test.ts"],
          globalSetup: "tests/support/global-setup.ts",
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
