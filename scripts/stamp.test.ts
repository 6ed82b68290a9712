import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

const ORIGINAL = { id: "variant-progression", version: "0.1.0", compatibility: { minimum: "13" } };
const RELEASE = {
  GITHUB_SERVER_URL: "https://git.example",
  GITHUB_REPOSITORY: "owner/repo",
  GITHUB_REF_NAME: "v1.2.3",
};

function stamp(variables: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "stamp-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "module.json");
  writeFileSync(path, JSON.stringify(ORIGINAL));
  const env = { ...process.env, ...RELEASE, ...variables };
  const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "scripts/stamp.ts", path], {
    env,
    encoding: "utf8",
  });
  return { status, stderr, manifest: JSON.parse(readFileSync(path, "utf8")) };
}

it("points the manifest at the latest release and the download at this one", () => {
  expect(stamp({})).toMatchObject({
    status: 0,
    manifest: {
      ...ORIGINAL,
      version: "1.2.3",
      manifest: "https://git.example/owner/repo/releases/latest/download/module.json",
      download: "https://git.example/owner/repo/releases/download/v1.2.3/module.zip",
    },
  });
});

it.each([
  [{ GITHUB_REF_NAME: "v1.2.3-beta" }, '"v1.2.3-beta" is not a plain version'],
  [{ GITHUB_REPOSITORY: "" }, "GITHUB_REPOSITORY is not set"],
])("refuses %o and leaves the manifest alone", (variables, message) => {
  expect(stamp(variables)).toEqual({ status: 1, stderr: expect.stringContaining(message), manifest: ORIGINAL });
});
