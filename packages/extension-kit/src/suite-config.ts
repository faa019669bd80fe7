import { join } from "node:path";
import * as z from "zod/mini";
import { type ConfigFile, configFile } from "./config-file.ts";

const MODEL_NAME = 'must be "provider/id"';

export const suiteConfigSchema = z.strictObject({
	$schema: z.optional(z.string()),
	notes: z
		._default(z.enum(["auto", "always", "off"]), "auto")
		.check(
			z.describe("When background notes are written. Under auto, a local model writes them only while Pi is idle."),
		),
	summaryModel: z
		.optional(z.string(MODEL_NAME).check(z.regex(/^[^/\s]+\/\S+$/, MODEL_NAME)))
		.check(z.describe("The model, as provider/id, that writes summaries and notes instead of the session's.")),
});
export type SuiteConfig = z.infer<typeof suiteConfigSchema>;

/** The suite's own settings. They are global: no project file can change them. */
export const suiteConfig = (agentDir: string): ConfigFile<SuiteConfig> =>
	configFile(join(agentDir, "pi-bellows.json"), suiteConfigSchema);
