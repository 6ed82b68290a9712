import { parseArgs } from "node:util";
import { startServer, type TableServer } from "./server/server";

const DEFAULT_PORT = 30001;

async function serve(): Promise<TableServer> {
  const { values } = parseArgs({ options: { port: { type: "string" }, module: { type: "string" } } });
  const { port = String(DEFAULT_PORT), module } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port takes a number up to 65535, not "${port}".`);
  return startServer({ port: Number(port), module }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (values.port) throw new Error(`Port ${port} is in use. Choose another with --port.`);
    return startServer({ module });
  });
}

try {
  const { url } = await serve();
  console.log(`The practice table is at ${url}`);
  // Exiting, as opposed to being killed, removes the unpacked module.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  console.error("Usage: npm start -- [--port N] [--module <zip or folder>]");
  process.exitCode = 1;
}
