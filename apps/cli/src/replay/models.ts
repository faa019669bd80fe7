import {
	type Api,
	type AssistantMessage,
	getPromptCacheTtlMs,
	InMemoryCredentialStore,
	type Model,
} from "@earendil-works/pi-ai";
import { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { isGatewayProvider, storedEntry, storedModels } from "@pi-bellows/catalog/models";

/** A model as one session's replay uses it. */
export interface ReplayModel extends Model<Api> {
	/** Whether Pi lists it. If not, its prices come from the recorded costs, and its window is a guess. */
	isListed: boolean;
	caches: boolean;
	cacheLifetimeMs: number;
}

export type FindModel = (provider: string, id: string) => Model<Api> | undefined;

export const USUAL_LIFETIME_MS = 5 * 60_000;
const USUAL_WINDOWS = [200_000, 400_000, 1_000_000, 2_000_000];

export const nameOf = ({ provider, id }: Model<Api>): string => `${provider}/${id}`;

export const promptTokens = ({ usage }: AssistantMessage): number =>
	usage?.input + usage?.cacheRead + usage?.cacheWrite || 0;

/** Pi's built-in models, those of models.json and the last Mantice catalog. No key is read, and nothing is fetched. */
export async function loadModels(agentDir: string, warn: (text: string) => void): Promise<FindModel> {
	const runtime = await ModelRuntime.create({ credentials: new InMemoryCredentialStore(), refreshOnCreate: false });
	const error = runtime.getError();
	if (error) warn(error);
	const mantice = storedEntry(agentDir);
	return (provider, id) =>
		runtime.getModel(provider, id) ??
		(isGatewayProvider(provider) ? storedModels(mantice, provider).find((model) => model.id === id) : undefined);
}

/** What the replies of a model that Pi no longer lists tell about it. */
function recordedModel(replies: AssistantMessage[]): Model<Api> {
	const { provider, model: id, api } = replies[0] as AssistantMessage;
	const rate = (kind: "input" | "output" | "cacheRead" | "cacheWrite"): number => {
		const tokens = replies.reduce((sum, { usage }) => sum + (usage?.[kind] || 0), 0);
		return tokens && (1e6 * replies.reduce((sum, { usage }) => sum + (usage?.cost?.[kind] || 0), 0)) / tokens;
	};
	const peak = replies.reduce((most, reply) => Math.max(most, promptTokens(reply)), 0);
	return {
		provider: String(provider),
		id: String(id),
		name: id,
		api,
		baseUrl: "",
		reasoning: false,
		input: ["text"],
		maxTokens: 0,
		contextWindow: USUAL_WINDOWS.find((window) => window >= peak) ?? peak,
		cost: {
			input: rate("input"),
			output: rate("output"),
			cacheRead: rate("cacheRead"),
			cacheWrite: rate("cacheWrite"),
		},
	};
}

/** The longest pause after which most of a prompt was still cached. */
const longestCachedPause = (replies: AssistantMessage[]): number =>
	replies.reduce((longest, reply, index) => {
		const before = replies[index - 1];
		const isHit = before && promptTokens(before) > 0 && reply.usage?.cacheRead > promptTokens(before) * 0.9;
		return isHit ? Math.max(longest, reply.timestamp - before.timestamp || 0) : longest;
	}, 0);

export interface ModelChoice {
	find: FindModel;
	/** Stands in for every recorded model. */
	model?: Model<Api>;
	window?: number;
}

/** The model of each reply. */
export function modelsFor(replies: AssistantMessage[], choice: ModelChoice): Map<AssistantMessage, ReplayModel> {
	const models = new Map<AssistantMessage, ReplayModel>();
	for (const own of Map.groupBy(replies, (reply) => choice.model ?? `${reply.provider}/${reply.model}`).values()) {
		const { provider, model: id } = own[0] as AssistantMessage;
		const listed = choice.model ?? choice.find(provider, id);
		const base = listed ?? recordedModel(own);
		const isRecorded = !choice.model && own.some(promptTokens);
		const model = {
			...base,
			contextWindow: choice.window ?? base.contextWindow,
			cacheLifetimeMs:
				getPromptCacheTtlMs(base, undefined) ?? Math.max(USUAL_LIFETIME_MS, isRecorded ? longestCachedPause(own) : 0),
			isListed: listed !== undefined,
			caches: isRecorded ? own.some(({ usage }) => usage?.cacheRead || usage?.cacheWrite) : base.cost.cacheRead > 0,
		};
		for (const reply of own) models.set(reply, model);
	}
	return models;
}
