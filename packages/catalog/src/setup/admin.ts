import { errorMessage, plainLine } from "@pi-bellows/extension-kit/text";
import * as z from "zod/mini";
import { type HttpRequest, isRefusedKey, requestJson, requestText, StatusError } from "../http.ts";
import { EXIT, SetupStop } from "./dialog.ts";
import type { Discovered } from "./plan.ts";

const TIMEOUT_MS = 60_000;
const HEALTH_TIMEOUT_MS = 5000;
const QUOTED_CHARACTERS = 300;

const routingSchema = z.looseObject({
	revision: z.string().check(z.minLength(1)),
	providers: z.array(z.looseObject({ id: z.string() })),
	model_groups: z.array(z.looseObject({})),
	deployments: z.optional(z.array(z.looseObject({}))),
});
export type Routing = z.infer<typeof routingSchema>;

const discoverySchema = z.object({ data: z.array(z.object({ provider_id: z.string(), model_id: z.string() })) });

/** A gateway's admin API. Each failure stops setup, with the call and its cause. */
export interface Admin {
	url: string;
	checkHealth(): Promise<void>;
	routing(): Promise<Routing>;
	discovery(): Promise<Discovered[]>;
	post(path: string, json?: object): Promise<void>;
}

export interface AdminOptions {
	url: string;
	token: string;
	/** Takes every secret out of a text. */
	conceal(text: string): string;
	signal?: AbortSignal;
}

export function adminOf({ url, token, conceal, signal }: AdminOptions): Admin {
	// A redirect would take credentials, and the block on production, to a host that nobody checked.
	const request: HttpRequest = { key: token, timeoutMs: TIMEOUT_MS, redirect: "manual", signal };
	const stop = (call: string) => (error: unknown) => {
		const quote = error instanceof StatusError ? plainLine(conceal(error.body)).slice(0, QUOTED_CHARACTERS) : "";
		const cause = isRefusedKey(error)
			? `the gateway refused the admin token (HTTP ${error.status})`
			: `${errorMessage(error)}${quote && `: ${quote}`}`;
		throw new SetupStop(EXIT.unavailable, `${call} failed: ${cause}.`);
	};
	const get = <Value>(path: string, schema: z.ZodMiniType<Value>, changes?: Partial<HttpRequest>): Promise<Value> =>
		requestJson(url + path, { ...request, ...changes })
			.then((json) => {
				const parsed = z.safeParse(schema, json);
				if (!parsed.success)
					throw new Error(`its reply has no valid "${parsed.error.issues[0]?.path.join(".") || "object"}"`);
				return parsed.data;
			})
			.catch(stop(`GET ${url}${path}`));
	return {
		url,
		checkHealth: async () =>
			void (await get("/healthz", z.unknown(), { key: undefined, timeoutMs: HEALTH_TIMEOUT_MS })),
		routing: () => get("/admin/routing", routingSchema),
		discovery: async () => (await get("/admin/discovery", discoverySchema)).data,
		post: async (path, json) =>
			void (await requestText(url + path, { ...request, method: "POST", json }).catch(stop(`POST ${url}${path}`))),
	};
}
