import {
	type Api,
	lazyStream,
	type Model,
	openAICompletionsApi,
	openAIResponsesApi,
	type Provider,
	type StreamFunction,
	type StreamOptions,
} from "@earendil-works/pi-ai/compat";
import { exchange } from "./exchange.ts";
import type { RequestSession } from "./session.ts";

export type GatewayStreams = Pick<Provider, "chatApis" | "stream" | "streamSimple">;

/** Pi's two OpenAI transports, with what the gateway adds. Direct model calls pass here too, unlike in Pi's hooks. */
export function gatewayStreams(currentSession: () => RequestSession | undefined): GatewayStreams {
	const refusedEfforts = new Set<string>();
	const transportOf = (model: Model<Api>) =>
		model.api === "openai-responses" ? openAIResponsesApi() : openAICompletionsApi();
	const through =
		(method: "stream" | "streamSimple"): StreamFunction =>
		(model, context, options = {}) => {
			const send = (hooks: StreamOptions) => transportOf(model)[method](model, context, { ...options, ...hooks });
			const events = async () => exchange({ model, options, send, session: currentSession(), refusedEfforts });
			return lazyStream(model, events, undefined, options.signal);
		};
	return {
		chatApis: ["openai-completions", "openai-responses"],
		stream: through("stream"),
		streamSimple: through("streamSimple"),
	};
}
