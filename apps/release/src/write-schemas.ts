import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonSchemas } from "./schemas.ts";

const folder = join("docs", "schemas");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, schema] of jsonSchemas()) writeFileSync(join(folder, name), JSON.stringify(schema, null, "\t"));
