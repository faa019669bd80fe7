import type { ApiKeyAuth } from "@earendil-works/pi-ai";
import { readStoredCredential } from "@earendil-works/pi-coding-agent";
import { baseUrlOf, isBaseUrl, type ProviderId } from "../providers.ts";
import { SESSION_HEADER, sessionHeaderOf } from "../requests/session.ts";
import type { Gateway } from "./gateway.ts";

const KEY_VARIABLES = { mantice: "MANTICE_API_KEY", fornace: "FORNACE_LLM_API_KEY" } as const;

/** Whether a provider has a key in the environment or from `/login`. No command is run to find out. */
export const hasKey = (provider: ProviderId): boolean =>
	Boolean(process.env[KEY_VARIABLES[provider]]?.trim() || readStoredCredential(provider)) ||
	(provider === "fornace" && hasKey("mantice"));

/** A provider's key: its own from `/login` or the environment, and else that of `mantice`. */
export function gatewayAuth(provider: ProviderId, name: string, gateway: Gateway): ApiKeyAuth {
	return {
		name: `${name} API key`,
		async login({ prompt }) {
			// Without this question, the key of a private gateway would go to the default one.
			const asksUrl = provider === "mantice" && !process.env.MANTICE_BASE_URL && !gateway.overrides.mantice;
			const known = gateway.baseUrl(provider);
			const typed = asksUrl ? await prompt({ type: "text", message: `Gateway URL (Enter for ${known})` }) : "";
			const baseUrl = baseUrlOf(typed.trim() || known);
			if (!isBaseUrl(baseUrl)) throw new Error("The gateway URL must be http or https, with no password or query.");
			const key = (await prompt({ type: "secret", message: `API key for ${baseUrl}` })).trim();
			return { type: "api_key", key, ...(provider === "mantice" && { env: { MANTICE_BASE_URL: baseUrl } }) };
		},
		async resolve({ ctx, credential }) {
			const candidates = [
				["stored credential", credential?.key],
				[KEY_VARIABLES[provider], await ctx.env(KEY_VARIABLES[provider])],
				["the key of mantice", provider === "fornace" ? gateway.key : undefined],
			];
			const [source, apiKey] = candidates.find(([, key]) => key?.trim()) ?? [];
			if (!apiKey) return undefined;
			// Here too, for extensions that take the key and headers and call Pi's transports themselves.
			const headers = gateway.session?.id ? { [SESSION_HEADER]: sessionHeaderOf(gateway.session.id) } : undefined;
			// A model that was chosen before the last `/login` must not take the new key to its old gateway.
			const baseUrl = gateway.login?.env?.MANTICE_BASE_URL ? gateway.baseUrl(provider) : undefined;
			return { auth: { apiKey: apiKey.trim(), headers, baseUrl }, env: credential?.env, source };
		},
	};
}
