// Writes a release's version and addresses into a manifest, from the variables that GitHub Actions sets.
import { readFileSync, writeFileSync } from "node:fs";

function variable(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. The addresses come from the repository that the release runs in.`);
  return value;
}

function stamp(path: string): void {
  const tag = variable("GITHUB_REF_NAME");
  // Foundry does not compare versions as semver does, so it would take 1.0.0-beta for newer than 1.0.0.
  const version = /^v?(\d+\.\d+\.\d+)$/.exec(tag)?.[1];
  if (!version) throw new Error(`The tag "${tag}" is not a plain version such as v1.2.3.`);
  const url = `${variable("GITHUB_SERVER_URL")}/${variable("GITHUB_REPOSITORY")}`;
  const stamped: object = {
    ...JSON.parse(readFileSync(path, "utf8")),
    version,
    url,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/module.zip`,
    readme: `${url}/blob/${tag}/README.md`,
    changelog: `${url}/blob/${tag}/CHANGELOG.md`,
    bugs: `${url}/issues`,
  };
  writeFileSync(path, `${JSON.stringify(stamped, null, 2)}\n`);
}

try {
  stamp(process.argv[2] ?? "module.json");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
