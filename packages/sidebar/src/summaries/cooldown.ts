import { join } from "node:path";
import { type ConfigFile, configFile } from "@pi-bellows/extension-kit/config";
import * as z from "zod/mini";

const schema = z.object({
	version: z._default(z.literal(1), 1),
	/** By provider, in milliseconds since the epoch. */
	until: z._default(z.record(z.string(), z.number()), {}),
});

/** When each provider may be asked again. A provider's wish outlives the session, so it has a file of its own. */
export class Cooldowns {
	readonly #file: ConfigFile<z.infer<typeof schema>>;

	constructor(agentDir: string) {
		this.#file = configFile(join(agentDir, "pi-bellows-sidebar-wait.json"), schema);
	}

	/** Throws if the file cannot be read, since a wait may be in it. */
	until(provider: string): number {
		return this.#file.settings().until[provider] ?? 0;
	}

	extend(provider: string, deadline: number): void {
		const latest = Math.max(deadline, this.until(provider));
		this.#file.update((json) => {
			json.version = 1;
			json.until = { ...(json.until as object | undefined), [provider]: latest };
		});
	}
}
