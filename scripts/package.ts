import { join } from "node:path";
import { pack, ROOT } from "./archive";

pack(join(ROOT, "dist"), join(ROOT, "module.zip"));
console.log("Wrote module.zip");
