import {
	lazyStream,
	openAICompletionsApi,
	openAIResponsesApi,
	type Provider,
	type StreamFunction,
	type StreamOptions,
} from "@earendil-works/pi-ai/compat";
import { PROVIDER_IDS, type ProviderId } from "../providers.ts";
import { gatewayAuth } from "./auth.ts";
import type { Gateway } from "./gateway.ts";

const NAMES = { mantice: "Mantice", fornace: "Fornace" } as const;

export type GatewayProvider = Provider & { id: ProviderId };

/** Pi's two OpenAI transports, with what the gateway adds. Direct model calls pass here too, unlike in Pi's hooks. */
const streamThrough =
	(gateway: Gateway, method: "stream" | "streamSimple"): StreamFunction =>
	(model, context, options = {}) => {
		const transport = model.api === "openai-responses" ? openAIResponsesApi() : openAICompletionsApi();
		const send = (hooks: StreamOptions) => transport[method](model, context, { ...options, ...hooks });
		const events = async () => (await gateway.loadClient()).exchange({ model, options, send });
		return lazyStream(model, events, undefined, options.signal);
	};

/** The two providers of a gateway. */
export const createProviders = (gateway: Gateway): GatewayProvider[] =>
	PROVIDER_IDS.map((id) => ({
		id,
		name: NAMES[id],
		auth: { apiKey: gatewayAuth(id, NAMES[id], gateway) },
		chatApis: ["openai-completions", "openai-responses"],
		stream: streamThrough(gateway, "stream"),
		streamSimple: streamThrough(gateway, "streamSimple"),
		getModels: () => gateway.client?.models(id) ?? [],
		getDefaultModelId: () => gateway.client?.defaultModelId(id),
		async refreshModels(context) {
			const { allowNetwork, credential, stored } = context;
			gateway.overrides[id] = context.baseUrl;
			if (id === "mantice" && !allowNetwork) gateway.login = credential?.type === "api_key" ? credential : undefined;
			const client = gateway.client ?? (credential || stored ? await gateway.loadClient() : undefined);
			await client?.refresh(id, context);
		},
	}));
