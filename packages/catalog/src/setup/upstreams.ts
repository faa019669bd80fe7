import { errorMessage } from "@pi-bellows/extension-kit/text";
import { isLoopback, isRefusedKey, requestText } from "../http.ts";
import { baseUrlOf } from "../providers.ts";
import type { Admin, Routing } from "./admin.ts";
import { type ProviderConfig, variableName } from "./config.ts";
import { EXIT, SetupStop } from "./dialog.ts";
import { isProduction } from "./production.ts";

const PROBE_TIMEOUT_MS = 10_000;
const UPSTREAM_TIMEOUT_MS = 180_000;

/** A provider to put on the gateway, with its key. */
export interface Upstream extends ProviderConfig {
	key?: string;
}

export function withKey(provider: ProviderConfig, env: NodeJS.ProcessEnv): Upstream {
	const { id, auth_kind, credential_env } = provider;
	if (auth_kind === "none") return provider;
	const key = credential_env && env[credential_env]?.trim();
	if (key) return { ...provider, key };
	const remedy = credential_env
		? `set ${variableName(credential_env)}`
		: 'give it a "credential_env", or the "auth_kind" none';
	throw new SetupStop(EXIT.unavailable, `The provider ${id} has no key: ${remedy}.`);
}

/** Whether the gateway routes to this provider now, so that storing it again would change live traffic. */
export function isLive({ id, base_url }: Upstream, { providers, model_groups, deployments }: Routing): boolean {
	const stored = providers.find((provider) => provider.id === id);
	if (!stored || model_groups.length === 0 || deployments?.every((item) => item.provider_id !== id)) return false;
	if (typeof stored.base_url !== "string" || baseUrlOf(stored.base_url) === baseUrlOf(base_url)) return true;
	throw new SetupStop(
		EXIT.usage,
		`The gateway routes to a provider ${id} at another URL. Give the new one another id.`,
	);
}

/** Tries a key on its provider, and says how that went. Only a refusal stops setup: the gateway may reach what we cannot. */
export async function probe(
	{ id, base_url, key, protocol, auth_kind }: Upstream,
	gatewayUrl: string,
	signal?: AbortSignal,
): Promise<string> {
	if (!key) return `${id} needs no key.`;
	const onGatewayHost = isLoopback(base_url) && !isLoopback(gatewayUrl);
	if (protocol !== "openai" || auth_kind !== "bearer" || onGatewayHost || isProduction(base_url)) {
		return `The key of ${id} is left for the gateway to try.`;
	}
	try {
		await requestText(`${baseUrlOf(base_url)}/models`, {
			key,
			timeoutMs: PROBE_TIMEOUT_MS,
			redirect: "manual",
			signal,
		});
		return `${id} accepts its key.`;
	} catch (error) {
		if (isRefusedKey(error) && error.status === 401)
			throw new SetupStop(EXIT.unavailable, `The provider ${id} refused its key (HTTP 401).`);
		return `The key of ${id} is left for the gateway to try: from here, ${errorMessage(error)}.`;
	}
}

export const store = (
	{ id, name = id, kind, protocol, base_url, auth_kind, key }: Upstream,
	admin: Admin,
): Promise<void> =>
	admin.post("/admin/providers", {
		id,
		name,
		kind,
		protocol,
		base_url,
		auth_kind,
		credential: key ? { api_key: key } : {},
		timeout_ms: UPSTREAM_TIMEOUT_MS,
		enabled: true,
	});
