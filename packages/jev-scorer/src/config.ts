// Nothing here imports Pi, so that tools outside it can read the same files.
import { join } from "node:path";
import { configFile } from "@pi-bellows/extension-kit/config";
import * as z from "zod/mini";

export const CONFIG_NAME = "fast-jev-compaction.json";

const key = <Schema extends z.ZodMiniType>(schema: Schema, description: string) =>
	z.optional(schema).check(z.describe(description));

function between(min: number, max: number, { whole = true } = {}) {
	const accepted = `must be a ${whole ? "whole " : ""}number from ${min} to ${max}`;
	return (whole ? z.int(accepted) : z.number(accepted)).check(z.gte(min, accepted), z.lte(max, accepted));
}
const share = between(0, 1, { whole: false });
const name = z.string().check(z.minLength(1));

/** Where the conversation goes, and whether it does. */
const globalKeys = {
	enabled: key(z.boolean(), "False switches Jev off. Global file only."),
	apiKey: key(z.string(), "The provider's key, instead of the one that Pi has. Global file only."),
	provider: key(name, "The provider of the classifier, by Pi's name for it. Global file only."),
	model: key(name, "The classifier's id. By default, the provider's newest Jev. Global file only."),
	baseUrl: key(
		z.url({ protocol: /^https?$/, error: "must be an http or https URL" }),
		"The full URL of the endpoint, instead of the provider's. Global file only.",
	),
	gateway: key(
		z.literal(false, 'replace it, with its "baseUrl" and "model", by "provider": "vercel-ai-gateway"'),
		"Replaced by provider.",
	),
};

const sharedKeys = {
	$schema: z.optional(z.string()),
	keepThreshold: key(share, "Keep what scores at least this. Unset, scores are ranked into the budget."),
	preserveRecentMessages: key(between(0, 10_000), "How many of the newest compacted messages stay whole."),
	maxStateTokens: key(between(1, 1_000_000), "The most conversation that one request shows Jev."),
	maxRequestTokens: key(between(1, 1_000_000), "The most that one request holds. Unset, the model's window decides."),
	truncateHeadChars: key(between(0, 100_000), "How much of the start of a cut result stays."),
	minReductionRatio: key(share, "Decline unless at least this share of the span is saved."),
	requestTimeoutMs: key(between(0, 86_400_000), "The wait for each request; 0 is no limit. Lifts the 10 s limit."),
	goal: key(z.string(), "The task that Jev judges against. Unset, the last three prompts."),
	preserveCallInputs: key(z.boolean(), "A dropped call keeps its input and a cut result, as room allows."),
	preserveErrorTails: key(between(0, 100_000), "How much of the end of a failed call's result stays."),
	inputRetention: key(z.enum(["always", "jev"]), "Under jev, Jev also judges whether a dropped call keeps its input."),
	inputRetentionThreshold: key(share, "The score from which an input stays."),
	routing: key(z.enum(["reactive", "jev"]), "Under jev, Jev is first asked whether pruning suits the span."),
	routingThreshold: key(share, "The score from which it does."),
};

export const jevConfigSchema = z.looseObject({ ...globalKeys, ...sharedKeys });
export const jevProjectConfigSchema = z.looseObject(sharedKeys);

export const DEFAULTS = {
	enabled: true,
	provider: "typesafe",
	preserveRecentMessages: 0,
	maxStateTokens: 25_000,
	truncateHeadChars: 300,
	minReductionRatio: 0.25,
	preserveCallInputs: true,
	preserveErrorTails: 1200,
	inputRetention: "always" as "always" | "jev",
	inputRetentionThreshold: 0.2,
	routing: "reactive" as "reactive" | "jev",
	routingThreshold: 0.5,
};

export type Settings = z.infer<z.ZodMiniObject<typeof globalKeys & typeof sharedKeys>> & typeof DEFAULTS;

/** The two files, read together. `warnings` name the keys that were ignored. */
export type JevConfig = { files: string[]; hasGlobalFile: boolean; warnings: string[] } & (
	| { settings: Settings; error?: undefined }
	| { error: string; settings?: undefined }
);

/** Ignoring a key such as `baseURL` would send the conversation somewhere that the user did not choose. */
function misspelling(path: string, written: string[]): string | undefined {
	const plain = (name: string) => name.replace(/[\W_]/g, "").toLowerCase();
	for (const name of written) {
		const meant = Object.keys(globalKeys).find((known) => known !== name && plain(known) === plain(name));
		if (meant) return `${path}: "${name}": write it as "${meant}"`;
	}
	return undefined;
}

function readKeys(path: string, schema: typeof jevConfigSchema | typeof jevProjectConfigSchema) {
	const result = configFile<Record<string, unknown>>(path, schema).read();
	const entries = Object.entries(result.value ?? {});
	const isAccepted = ([name]: [string, unknown]) => Object.hasOwn(schema.shape, name);
	const warnings = entries
		.filter((entry) => !isAccepted(entry))
		.map(([name]) => {
			const why = Object.hasOwn(globalKeys, name) ? "only the global file can set it" : "there is no such key";
			return `${path}: "${name}" is ignored, since ${why}.`;
		});
	const exists = result.error !== undefined || result.exists;
	const error =
		result.error ?? (schema === jevConfigSchema ? misspelling(path, Object.keys(result.value ?? {})) : undefined);
	return { path, exists, error, warnings, values: Object.fromEntries(entries.filter(isAccepted)) };
}

/** Reads the global file and, over it, the one in a project's `.pi` folder. */
export function readConfig(agentDir: string, projectConfigDir?: string): JevConfig {
	const global = readKeys(join(agentDir, CONFIG_NAME), jevConfigSchema);
	const project = projectConfigDir ? [readKeys(join(projectConfigDir, CONFIG_NAME), jevProjectConfigSchema)] : [];
	const files = [global, ...project].filter(({ exists }) => exists);
	const found = {
		files: files.map(({ path }) => path),
		hasGlobalFile: global.exists,
		warnings: files.flatMap(({ warnings, error }) => (error ? [] : warnings)),
	};
	const error = files.find((file) => file.error)?.error;
	if (error) return { ...found, error };
	return { ...found, settings: Object.assign({}, DEFAULTS, ...files.map(({ values }) => values)) };
}
