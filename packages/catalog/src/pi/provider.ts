import type { Provider, RefreshModelsContext } from "@earendil-works/pi-ai";
import { classesOf, defaultModelId } from "../catalog/classes.ts";
import { type GatewayModel, modelsOf } from "../catalog/entries.ts";
import type { Catalog } from "../catalog/read.ts";
import { PROVIDER_IDS, type ProviderId } from "../providers.ts";
import { gatewayStreams } from "../requests/streams.ts";
import { gatewayAuth } from "./auth.ts";
import type { Gateway } from "./gateway.ts";

const NAMES = { mantice: "Mantice", fornace: "Fornace" } as const;

export type GatewayProvider = Provider & { id: ProviderId };

async function fetchList(id: ProviderId, gateway: Gateway, { credential, force }: RefreshModelsContext): Promise<void> {
	const baseUrl = gateway.baseUrl(id);
	// Before a session starts, Pi waits for this. The session refreshes in the background instead.
	if (!gateway.session && !force && (gateway.catalog(id) || gateway.lists.wasAsked(baseUrl))) return;
	const own = credential?.type === "api_key" ? credential.key : undefined;
	const key = id === "fornace" && baseUrl === gateway.baseUrl("mantice") ? (gateway.key?.trim() ?? own) : own;
	if (key) await gateway.lists.refresh({ baseUrl, key }, force);
}

/** The two providers of a gateway. Their one list is stored under `mantice`. */
export function createProviders(gateway: Gateway): GatewayProvider[] {
	const streams = gatewayStreams(() => gateway.session);

	async function refresh(id: ProviderId, context: RefreshModelsContext): Promise<void> {
		const { allowNetwork, credential, stored } = context;
		gateway.overrides[id] = context.baseUrl;
		if (id === "mantice" && !allowNetwork) {
			gateway.login = credential?.type === "api_key" ? credential : undefined;
			gateway.lists.restore(stored);
		}
		try {
			if (allowNetwork) await fetchList(id, gateway, context);
		} finally {
			if (id === "mantice") await gateway.lists.save(context);
			gateway.announce(PROVIDER_IDS.filter((other) => other !== id || context.signal.aborted));
		}
	}

	return PROVIDER_IDS.map((id) => {
		// Pi reads the models on hot paths.
		const entries = new WeakMap<Catalog, GatewayModel[]>();
		return {
			...streams,
			id,
			name: NAMES[id],
			auth: { apiKey: gatewayAuth(id, NAMES[id], gateway) },
			getModels() {
				const catalog = gateway.catalog(id);
				if (!catalog) return [];
				const models = entries.get(catalog) ?? modelsOf(catalog, id, gateway.baseUrl(id));
				entries.set(catalog, models);
				return models;
			},
			getDefaultModelId() {
				const catalog = gateway.catalog(id);
				return catalog && defaultModelId(classesOf(catalog, id));
			},
			refreshModels: (context) => refresh(id, context),
		};
	});
}
