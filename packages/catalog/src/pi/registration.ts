import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import manifest from "@pi-bellows/extension-kit/package.json" with { type: "json" };
import { errorMessage } from "@pi-bellows/extension-kit/text";
import { PROVIDER_IDS } from "../providers.ts";
import { hasKey } from "./auth.ts";
import { Gateway } from "./gateway.ts";
import { createProviders, type GatewayProvider } from "./provider.ts";

export interface Registration {
	gateway: Gateway;
	providers: GatewayProvider[];
}

// Copies of one release share a gateway, and so one request for its catalog.
const CHANNEL = `pi-bellows:catalog-registration:${manifest.version}`;

export function findRegistration(pi: ExtensionAPI): Registration | undefined {
	const found: Registration[] = [];
	pi.events.emit(CHANNEL, found);
	return found.find(({ gateway }) => !gateway.signal.aborted);
}

async function createRegistration(pi: ExtensionAPI): Promise<Registration> {
	const gateway = new Gateway();
	const registration = { gateway, providers: createProviders(gateway) };
	pi.events.on(CHANNEL, (found) => void (found as Registration[]).push(registration));
	if (!PROVIDER_IDS.some(hasKey)) return registration;
	try {
		await (await gateway.loadClient()).loadFirstList(registration.providers);
	} catch (error) {
		gateway.warn(`Could not load Mantice's models: ${errorMessage(error)}`);
	}
	return registration;
}

/** Registers both providers as Pi loads. Every copy does, since Pi may yet drop the one that came first. */
export async function registerProviders(pi: ExtensionAPI): Promise<void> {
	const { gateway, providers } = findRegistration(pi) ?? (await createRegistration(pi));
	// Without a key there are no models for Pi to resolve, and each registration slows its start.
	for (const provider of gateway.client ? providers : []) {
		// Pi learns that a full provider has a key in a check that can end after it has restored the session's model,
		// which then falls to another provider. It trusts this short form at once, and the full one replaces it.
		if (provider.getModels().length > 0 && hasKey(provider.id))
			pi.registerProvider(provider.id, { apiKey: "replaced" });
		pi.registerProvider(provider);
	}
	pi.on("session_shutdown", () => gateway.close());
}
