import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { ROOT, unpack } from "../../scripts/archive";
import { buildTable } from "./build";

export interface ServerOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** A built module, as a zip or a folder. The default is `dist`. */
  module?: string;
}

export interface TableServer {
  url: string;
  /** Where the served module's files are. */
  moduleFolder: string;
  close(): Promise<void>;
}

function readModuleId(folder: string, given: string): string {
  const path = join(folder, "module.json");
  if (!existsSync(path)) throw new Error(`${given} has no module.json at its top level.`);
  const { id } = JSON.parse(readFileSync(path, "utf8")) as { id?: unknown };
  if (typeof id !== "string") throw new Error(`The module.json in ${given} has no id.`);
  return id;
}

/** Serves the practice table and one module on loopback. */
export async function startServer({ port = 0, module = join(ROOT, "dist") }: ServerOptions = {}): Promise<TableServer> {
  if (!existsSync(module)) throw new Error(`There is no module at ${module}.`);
  const zipped = statSync(module).isFile();
  const moduleFolder = zipped ? mkdtempSync(join(tmpdir(), "practice-table-")) : module;
  if (zipped) {
    process.once("exit", () => rmSync(moduleFolder, { recursive: true, force: true }));
    unpack(module, moduleFolder);
  }
  const id = readModuleId(moduleFolder, module);
  const prefix = `/modules/${id}/`;
  const serveModule = sirv(moduleFolder, { dev: true, etag: true, extensions: [] });
  const serveTable = sirv(await buildTable(), { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.url === "/installed.json") return void response.end(JSON.stringify({ id }));
    if (!request.url?.startsWith(prefix)) return serveTable(request, response);
    request.url = request.url.slice(prefix.length - 1);
    serveModule(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    moduleFolder,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
