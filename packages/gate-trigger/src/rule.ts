import { join } from "node:path";
import type { LimitModel, LimitOffer } from "@pi-bellows/contracts";
import { type ConfigFile, configFile } from "@pi-bellows/extension-kit/config";
import * as z from "zod/mini";

export const GATE_DEFAULTS = { percent: 90, tokens: 300_000 };

const PERCENT = "must be a number above 0 and at most 100";
const TOKENS = "must be a whole number above 0";

export const gateConfigSchema = z.strictObject({
	$schema: z.optional(z.string()),
	percent: z
		.optional(z.number(PERCENT).check(z.positive(PERCENT), z.maximum(100, PERCENT)))
		.check(z.describe("Compact at this percentage of the model's window. The default is 90.")),
	tokens: z
		.optional(z.int(TOKENS).check(z.positive(TOKENS)))
		.check(z.describe("Compact at this many tokens, if that comes first. The default is 300000.")),
});
export type GateConfig = z.infer<typeof gateConfigSchema>;

export const gateConfig = (agentDir: string): ConfigFile<GateConfig> =>
	configFile(join(agentDir, "pi-gate-compact.json"), gateConfigSchema);

/** The lower of a percentage of the window and a token count. */
export function gateLimit(config: GateConfig, { contextWindow }: LimitModel): LimitOffer {
	const byPercent = Math.max(1, Math.floor((contextWindow * (config.percent ?? GATE_DEFAULTS.percent)) / 100));
	const byTokens = config.tokens ?? GATE_DEFAULTS.tokens;
	const tokens = Math.min(byPercent, byTokens);
	const configured =
		(tokens === byPercent && config.percent !== undefined) || (tokens === byTokens && config.tokens !== undefined);
	return { source: "gate-trigger", tokens, configured };
}
