import { join } from "node:path";
import type { LimitModel, LimitOffer } from "@pi-bellows/contracts";
import { type ConfigFile, configFile } from "@pi-bellows/extension-kit/config";
import * as z from "zod/mini";

export const DEFAULT_THRESHOLD = 70;

const RANGE = "must be a percentage from 25 to 99";
const PATTERN = "must be a JavaScript regular expression that is not empty";

export const thresholdSchema = z.number(RANGE).check(z.minimum(25, RANGE), z.maximum(99, RANGE));

function compiles(pattern: string): boolean {
	try {
		return new RegExp(pattern) && pattern.trim() !== "";
	} catch {
		return false;
	}
}

export const autoConfigSchema = z.looseObject({
	autoCompactThreshold: z
		.optional(thresholdSchema)
		.check(z.describe("Compact at this percentage of the model's window. The default is 70.")),
	modelThresholds: z
		.optional(
			z.record(z.string().check(z.regex(/\S/)), thresholdSchema, 'must map "provider/id" or "id" to a percentage'),
		)
		.check(z.describe("Thresholds by provider/id, or by id alone.")),
	modelPatterns: z
		.optional(
			z.array(z.object({ match: z.string(PATTERN).check(z.refine(compiles, PATTERN)), threshold: thresholdSchema })),
		)
		.check(z.describe("Regular expressions tested against provider/id. The first that matches gives the threshold.")),
});
export type AutoConfig = z.infer<typeof autoConfigSchema>;

export const autoConfig = (agentDir: string): ConfigFile<AutoConfig> =>
	configFile(join(agentDir, "config", "pi-auto-compact", "config.json"), autoConfigSchema);

/** The threshold that the user wrote for a model, from the most specific key to the least. */
export function configuredThreshold(
	config: AutoConfig,
	{ provider, id }: Omit<LimitModel, "contextWindow">,
): number | undefined {
	const name = `${provider}/${id}`;
	const byModel = new Map(Object.entries(config.modelThresholds ?? {}));
	const byPattern = config.modelPatterns?.find(({ match }) => new RegExp(match).test(name));
	return byModel.get(name) ?? byModel.get(id) ?? byPattern?.threshold ?? config.autoCompactThreshold;
}

/**
 * A percentage of the window. Whoever configures this trigger, or installs it by itself, has often turned Pi's own
 * compaction off for its sake, so it then acts regardless.
 */
export function autoLimit(config: AutoConfig, model: LimitModel, { standalone = false } = {}): LimitOffer {
	const threshold = configuredThreshold(config, model);
	const hasSettings = [config.autoCompactThreshold, config.modelThresholds, config.modelPatterns].some(Boolean);
	return {
		source: "auto-trigger",
		tokens: Math.max(1, Math.floor((model.contextWindow * (threshold ?? DEFAULT_THRESHOLD)) / 100)),
		configured: threshold !== undefined,
		evenIfDisabled: standalone || hasSettings,
	};
}
