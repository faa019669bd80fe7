import { setTimeout as sleep } from "node:timers/promises";
import { getAgentDir, ModelRuntime, readStoredCredential } from "@earendil-works/pi-coding-agent";
import { isOffline } from "../http.ts";
import type { GatewayClient } from "./client.ts";
import type { GatewayProvider } from "./provider.ts";
import { storedEntry } from "./store.ts";

/** `--list-models` has no session to refresh in, so it gives the gateway this long to better a stored list. */
const LISTING_WAIT_MS = 750;

async function fetchFirst(
	client: GatewayClient,
	{ id }: GatewayProvider,
	key: string,
	listing: boolean,
): Promise<void> {
	const { gateway } = client;
	const baseUrl = gateway.baseUrl(id);
	const stored = client.catalog(id);
	if (client.wasAsked(id) || (stored && !listing)) return;
	if (isOffline(baseUrl, process.env)) {
		if (!stored) gateway.warn("Mantice has no models: Pi is offline, and has no stored list of this gateway.");
		return;
	}
	// A failure has been told already.
	const fetched = client.lists.refresh({ baseUrl, key }).catch(() => {});
	await (stored ? Promise.race([fetched, sleep(LISTING_WAIT_MS)]) : fetched);
}

/** Gets a list before Pi resolves `--model` or a resumed session's model, for which Pi itself asks no server. */
export async function loadFirstList(client: GatewayClient, providers: GatewayProvider[]): Promise<void> {
	const { gateway } = client;
	const login = readStoredCredential("mantice");
	gateway.login = login?.type === "api_key" ? { env: login.env } : undefined;
	// Pi hands over this entry too, but in a refresh that any other provider's registration can cancel.
	client.lists.restore(storedEntry(getAgentDir()));
	const listing = process.argv.includes("--list-models");
	if (client.catalog("mantice") && !listing && !gateway.login) return;

	// Only a runtime resolves keys and URLs as requests will: from auth.json, a command or models.json.
	const runtime = await ModelRuntime.create({ refreshOnCreate: false });
	try {
		for (const provider of providers) {
			const refreshModels = provider.id === "mantice" ? client.lists.save.bind(client.lists) : undefined;
			runtime.registerNativeProvider({ ...provider, refreshModels });
			gateway.overrides[provider.id] = runtime.getProvider(provider.id)?.baseUrl;
		}
		for (const provider of providers) {
			const key = (await runtime.getAuth(provider.id))?.auth.apiKey;
			if (!key) continue;
			// `fornace` borrows this key, and Pi can ask for it before its refresh has handed it over.
			if (provider.id === "mantice" && gateway.login) gateway.login.key = key;
			await fetchFirst(client, provider, key, listing);
			if (listing) client.tellAbout(provider, runtime);
		}
		// Pi's own refresh would store the list too, but `--list-models` can exit before that has ended.
		await runtime.refresh({ providers: ["mantice"], allowNetwork: false });
	} finally {
		await runtime.dispose();
	}
}
