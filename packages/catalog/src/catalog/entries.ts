import type { Model } from "@earendil-works/pi-ai";
import { plainLine } from "@pi-bellows/extension-kit/text";
import type { ProviderId } from "../providers.ts";
import type { Catalog } from "./read.ts";
import { aliasTarget, isOnlyByName, type Route } from "./row.ts";
import { thinkingOf } from "./thinking.ts";

export type GatewayModel = Model<"openai-completions"> | Model<"openai-responses">;

const ASTRA = "fornace-astra";
const ASTRA_EFFORTS = ["low", "medium", "high", "xhigh", "max"];

function entryOf(route: Route, provider: ProviderId, baseUrl: string): GatewayModel {
	const target = aliasTarget(route);
	const shared = {
		id: route.id,
		name: route.id,
		provider,
		baseUrl,
		input: route.input_modalities?.includes("image") ? ["text" as const, "image" as const] : ["text" as const],
		contextWindow: route.context_window,
		maxTokens: route.max_output_tokens,
		// A partial name picks the lowest rank.
		...(target !== undefined && { rank: 1, label: `alias of ${plainLine(target)}` }),
		...(isOnlyByName(route) && { rank: 2 }),
	};
	if ((target ?? route.id) === ASTRA) {
		const efforts = route.thinking?.efforts?.length ? route.thinking.efforts : ASTRA_EFFORTS;
		const { thinkingLevelMap } = thinkingOf({ ...route, thinking: { ...route.thinking, efforts } });
		const cost = { input: 10, output: 50, cacheRead: 1, cacheWrite: 12.5 };
		return { ...shared, api: "openai-responses", reasoning: true, thinkingLevelMap, cost };
	}
	const { adjustable, ...thinking } = thinkingOf(route);
	return {
		...shared,
		...thinking,
		api: "openai-completions",
		cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
		compat: {
			supportsDeveloperRole: false,
			supportsStore: false,
			supportsReasoningEffort: adjustable,
			maxTokensField: "max_tokens",
		},
	};
}

export const routesOf = ({ routes }: Catalog, provider: ProviderId): Route[] =>
	provider === "mantice" ? routes : routes.filter((route) => aliasTarget(route) === undefined);

/** The entries that Pi gets from a catalog for one provider. */
export const modelsOf = (catalog: Catalog, provider: ProviderId, baseUrl: string): GatewayModel[] =>
	routesOf(catalog, provider).map((route) => entryOf(route, provider, baseUrl));
