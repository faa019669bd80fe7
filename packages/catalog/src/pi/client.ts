import type { RefreshModelsContext } from "@earendil-works/pi-ai";
import type { ModelRegistry } from "@earendil-works/pi-coding-agent";
import type { ClassifiedModels } from "@pi-bellows/contracts";
import { classesOf, defaultModelId } from "../catalog/classes.ts";
import { type GatewayModel, modelsOf } from "../catalog/entries.ts";
import { type Catalog, warningsOf } from "../catalog/read.ts";
import { isOffline } from "../http.ts";
import { PROVIDER_IDS, type ProviderId } from "../providers.ts";
import { type Exchange, exchange } from "../requests/exchange.ts";
import { loadFirstList } from "./first-list.ts";
import type { Gateway } from "./gateway.ts";
import { CatalogLists } from "./lists.ts";
import { overrideWarning } from "./overrides.ts";
import type { GatewayProvider } from "./provider.ts";

/** Everything that reads a gateway's catalog or talks to it. */
export class GatewayClient {
	readonly gateway: Gateway;
	readonly lists: CatalogLists;
	// Pi reads the models on hot paths.
	readonly #entries: Record<ProviderId, WeakMap<Catalog, GatewayModel[]>> = {
		mantice: new WeakMap(),
		fornace: new WeakMap(),
	};
	readonly #refusedEfforts = new Set<string>();
	#announced: string | undefined;

	constructor(gateway: Gateway) {
		this.gateway = gateway;
		this.lists = new CatalogLists((message) => gateway.warn(message), gateway.signal);
	}

	catalog(id: ProviderId): Catalog | undefined {
		return this.lists.get(this.gateway.baseUrl(id));
	}

	wasAsked(id: ProviderId): boolean {
		return this.lists.wasAsked(this.gateway.baseUrl(id));
	}

	models(id: ProviderId): GatewayModel[] {
		const catalog = this.catalog(id);
		if (!catalog) return [];
		const models = this.#entries[id].get(catalog) ?? modelsOf(catalog, id, this.gateway.baseUrl(id));
		this.#entries[id].set(catalog, models);
		return models;
	}

	classes(id: ProviderId): ClassifiedModels["models"] {
		const catalog = this.catalog(id);
		return catalog ? classesOf(catalog, id) : [];
	}

	defaultModelId(id: ProviderId): string | undefined {
		return defaultModelId(this.classes(id));
	}

	exchange(request: Pick<Exchange, "model" | "options" | "send">): ReturnType<typeof exchange> {
		return exchange({ ...request, session: this.gateway.session, refusedEfforts: this.#refusedEfforts });
	}

	loadFirstList(providers: GatewayProvider[]): Promise<void> {
		return loadFirstList(this, providers);
	}

	/** Gives the warnings about a provider's list, which hold for a stored one as well. */
	tellAbout(provider: GatewayProvider, pi: Pick<ModelRegistry, "getProvider">): void {
		const catalog = this.catalog(provider.id);
		for (const warning of catalog ? warningsOf(catalog) : []) this.gateway.warn(warning);
		const overridden = overrideWarning(provider, pi.getProvider(provider.id));
		if (overridden) this.gateway.warn(overridden);
	}

	/** Takes part in Pi's refresh. The one list of both providers is stored under `mantice`. */
	async refresh(id: ProviderId, context: RefreshModelsContext): Promise<void> {
		if (id === "mantice" && !context.allowNetwork) this.lists.restore(context.stored);
		try {
			if (context.allowNetwork) await this.#fetchFor(id, context);
		} finally {
			if (id === "mantice") await this.lists.save(context);
			this.#announce(PROVIDER_IDS.filter((other) => other !== id || context.signal.aborted));
		}
	}

	/**
	 * Fetches the catalog with Pi's keys, but outside Pi's refresh, which any provider's registration would cancel.
	 * A failure has been told already.
	 */
	async fetchWith(registry: ModelRegistry, force = false): Promise<void> {
		const asked = new Set<string>();
		for (const id of PROVIDER_IDS) {
			const key = await registry.getApiKeyForProvider(id).catch(() => undefined);
			const baseUrl = this.gateway.baseUrl(id);
			if (!key || asked.has(baseUrl) || isOffline(baseUrl, process.env)) continue;
			asked.add(baseUrl);
			await this.lists.refresh({ baseUrl, key }, force).catch(() => {});
			this.#announce(PROVIDER_IDS);
		}
	}

	async #fetchFor(id: ProviderId, { credential, force }: RefreshModelsContext): Promise<void> {
		const { gateway } = this;
		const baseUrl = gateway.baseUrl(id);
		// Before a session starts, Pi waits for this. The session refreshes in the background instead.
		if (!gateway.session && !force && (this.catalog(id) || this.wasAsked(id))) return;
		const own = credential?.type === "api_key" ? credential.key : undefined;
		const key = id === "fornace" && baseUrl === gateway.baseUrl("mantice") ? (gateway.key?.trim() ?? own) : own;
		if (key) await this.lists.refresh({ baseUrl, key }, force);
	}

	/** Tells the session of a change since this was last called. */
	#announce(behind: readonly ProviderId[]): void {
		const state = JSON.stringify([this.lists.changes, this.gateway.login]);
		if (state === this.#announced) return;
		this.#announced = state;
		this.gateway.session?.changed(behind);
	}
}
