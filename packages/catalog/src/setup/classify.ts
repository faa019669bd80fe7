import { UNSAFE_MAX_WINDOW } from "../catalog/read.ts";
import type { FrontierModel } from "./frontier.ts";

/** The public groups, in the order of a plan, with the mode of each. */
export const GROUP_MODES = {
	max: "chat",
	reasoning: "chat",
	fast: "chat",
	flash: "chat",
	vision: "chat",
	embed: "embedding",
	image: "image",
	"image-edit": "image",
	video: "video",
	transcription: "audio",
} as const;
export type GroupClass = keyof typeof GROUP_MODES;

const TIERS: [GroupClass, string[]][] = [
	["max", ["opus", "pro"]],
	["reasoning", ["reasoning"]],
	["fast", ["sonnet", "base", "code", "fast"]],
	["flash", ["flash", "lite", "mini", "nano", "haiku"]],
];
const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

const tierOf = (model: FrontierModel): string => model.tier ?? "base";
const hasMaxWindow = (model: FrontierModel): boolean => (model.max_input_tokens ?? 0) > UNSAFE_MAX_WINDOW;
export const releasedAt = (model: FrontierModel): number => Date.parse(model.release_date ?? "") || 0;
export const seesImages = (model: FrontierModel): boolean => model.modalities?.input?.includes("image") ?? false;

/** The groups of a model that does not chat, or `undefined` for one that does. */
function modalityClasses(model: FrontierModel): GroupClass[] | undefined {
	const input = model.modalities?.input ?? [];
	const output = model.modalities?.output ?? [];
	if (/embed/i.test(model.model_key) || output.includes("embedding")) return ["embed"];
	if (output.includes("video")) return ["video"];
	if (output.includes("image")) return seesImages(model) ? ["image", "image-edit"] : ["image"];
	if (output.length > 0 && !output.includes("text")) return [];
	return input.includes("audio") && !input.includes("text") ? ["transcription"] : undefined;
}

/** Tiers come from names, so most flagships are `base`. A vendor's is its dearest recent one that reasons. */
function flagshipsOf(frontier: FrontierModel[]): Set<FrontierModel> {
	const candidates = frontier.filter(
		(model) => tierOf(model) === "base" && model.reasoning && hasMaxWindow(model) && !modalityClasses(model),
	);
	const byVendor = Map.groupBy(candidates, (model) => model.model_key.split("/")[0]);
	return new Set(
		byVendor.values().flatMap((models) => {
			const newest = models.reduce((latest, model) => Math.max(latest, releasedAt(model)), 0);
			const recent = models.filter((model) => newest - releasedAt(model) < YEAR_MS);
			const dearest = recent.reduce((price, model) => Math.max(price, model.output_cost ?? 0), 0);
			return recent.filter((model) => (model.output_cost ?? 0) === dearest);
		}),
	);
}

function chatClasses(model: FrontierModel, isFlagship: boolean): GroupClass[] {
	// Without its limits, a group's row would be skipped as incomplete.
	if (!model.max_input_tokens || !model.max_output_tokens) return [];
	const tier = tierOf(model);
	const named = isFlagship ? "max" : TIERS.find(([, tiers]) => tiers.includes(tier))?.[0];
	const main = named === "max" && !hasMaxWindow(model) ? (model.reasoning ? "reasoning" : "fast") : named;
	const vision = tier === "vision" || seesImages(model) ? ("vision" as const) : undefined;
	return [main, vision].filter((name) => name !== undefined);
}

export interface Classified {
	facts: FrontierModel;
	classes: GroupClass[];
}

/** Finds a provider's model id in the data: the first key that ends with it, in any case. */
export function classifierOf(frontier: FrontierModel[]): (modelId: string) => Classified | undefined {
	const flagships = flagshipsOf(frontier);
	const bySuffix = new Map<string, FrontierModel>();
	for (const model of frontier.toReversed()) {
		const parts = model.model_key.toLowerCase().split("/");
		for (const start of parts.keys()) bySuffix.set(parts.slice(start).join("/"), model);
	}
	return (modelId) => {
		const facts = bySuffix.get(modelId.toLowerCase());
		return facts && { facts, classes: modalityClasses(facts) ?? chatClasses(facts, flagships.has(facts)) };
	};
}
