import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { getAgentDir, ModelRuntime, readStoredCredential } from "@earendil-works/pi-coding-agent";
import { warningsOf } from "../catalog/read.ts";
import { isOffline } from "../http.ts";
import type { Gateway } from "./gateway.ts";
import { overrideWarning } from "./overrides.ts";
import type { GatewayProvider } from "./provider.ts";

/** `--list-models` has no session to refresh in, so it gives the gateway this long to better a stored list. */
const LISTING_WAIT_MS = 750;

// Pi hands over this entry too, but in a refresh that any other provider's registration can cancel.
function storedEntry(): unknown {
	try {
		return JSON.parse(readFileSync(join(getAgentDir(), "models-store.json"), "utf8")).mantice;
	} catch {
		return undefined;
	}
}

async function fetchFirst(gateway: Gateway, { id }: GatewayProvider, key: string, listing: boolean): Promise<void> {
	const baseUrl = gateway.baseUrl(id);
	const stored = gateway.catalog(id);
	if (gateway.lists.wasAsked(baseUrl) || (stored && !listing)) return;
	if (isOffline(baseUrl, process.env)) {
		if (!stored) gateway.warn("Mantice has no models: Pi is offline, and has no stored list of this gateway.");
		return;
	}
	// A failure has been told already.
	const fetched = gateway.lists.refresh({ baseUrl, key }).catch(() => {});
	await (stored ? Promise.race([fetched, sleep(LISTING_WAIT_MS)]) : fetched);
}

/** Gets a list before Pi resolves `--model` or a resumed session's model, for which Pi itself asks no server. */
export async function loadFirstList(gateway: Gateway, providers: GatewayProvider[]): Promise<void> {
	const login = readStoredCredential("mantice");
	gateway.login = login?.type === "api_key" ? { env: login.env } : undefined;
	gateway.lists.restore(storedEntry());
	const listing = process.argv.includes("--list-models");
	if (gateway.catalog("mantice") && !listing) return;

	// Only a runtime resolves keys and URLs as requests will: from auth.json, a command or models.json.
	const runtime = await ModelRuntime.create({ refreshOnCreate: false });
	try {
		for (const provider of providers) {
			runtime.registerNativeProvider({ ...provider, refreshModels: undefined });
			gateway.overrides[provider.id] = runtime.getProvider(provider.id)?.baseUrl;
		}
		for (const provider of providers) {
			const key = (await runtime.getAuth(provider.id))?.auth.apiKey;
			if (!key) continue;
			await fetchFirst(gateway, provider, key, listing);
			if (listing) tellAbout(gateway, provider, runtime);
		}
	} finally {
		await runtime.dispose();
	}
}

/** Gives the warnings about a provider's list, which hold for a stored one as well. */
export function tellAbout(gateway: Gateway, provider: GatewayProvider, pi: Pick<ModelRuntime, "getProvider">): void {
	const catalog = gateway.catalog(provider.id);
	for (const warning of catalog ? warningsOf(catalog) : []) gateway.warn(warning);
	const overridden = overrideWarning(provider, pi.getProvider(provider.id));
	if (overridden) gateway.warn(overridden);
}
