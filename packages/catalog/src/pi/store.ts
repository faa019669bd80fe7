import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The gateway's entry in Pi's store of model lists, unchecked. That file is only a cache, so a bad one holds nothing. */
export function storedEntry(agentDir: string): unknown {
	try {
		return JSON.parse(readFileSync(join(agentDir, "models-store.json"), "utf8")).mantice;
	} catch {
		return undefined;
	}
}
