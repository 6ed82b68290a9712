// The compiler copies our extensionless imports into the declarations, and Node's resolution cannot follow those.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles, ROOT } from "./archive";

const TYPES = join(ROOT, "lib/types");
const RELATIVE_IMPORT = /(?<=(?:from |import\()")\.[^"]*(?=")/g;

for (const file of listFiles(TYPES).map((path) => join(TYPES, path))) {
  const complete = (path: string): string =>
    existsSync(join(dirname(file), `${path}.d.ts`)) ? `${path}.js` : `${path}/index.js`;
  writeFileSync(file, readFileSync(file, "utf8").replace(RELATIVE_IMPORT, complete));
}
