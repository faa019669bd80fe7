import { isDeepStrictEqual } from "node:util";
import type { ExtensionContext, ModelRegistry } from "@earendil-works/pi-coding-agent";
import { backendChanged } from "@pi-bellows/contracts";
import type { Host } from "@pi-bellows/extension-kit";
import { plainLine } from "@pi-bellows/extension-kit/text";
import { isOffline } from "../http.ts";
import { PROVIDER_IDS } from "../providers.ts";
import { tellAbout } from "./first-list.ts";
import type { Gateway, GatewaySession } from "./gateway.ts";
import type { Registration } from "./registration.ts";

const STATUS_KEY = "mantice";
const MAX_BACKEND_LENGTH = 200;

/** A request must not fail because its notice did, as happens once the session has ended. */
function quietly<Result>(action: () => Result): Result | undefined {
	try {
		return action();
	} catch {
		return undefined;
	}
}

/** One footer slot for every waiting request, showing the one that is sent next. */
function countdownIn(ctx: ExtensionContext): GatewaySession["countDown"] {
	const waits = new Set<{ until: number }>();
	const draw = () => {
		const seconds = Math.ceil((Math.min(...waits.values().map(({ until }) => until)) - Date.now()) / 1000);
		const text = waits.size > 0 ? `Mantice is busy: retry in ${Math.max(0, seconds)} s` : undefined;
		quietly(() => ctx.ui.setStatus(STATUS_KEY, text));
	};
	return (milliseconds) => {
		const wait = { until: Date.now() + milliseconds };
		const timer = setInterval(draw, 1000);
		waits.add(wait);
		draw();
		return () => {
			clearInterval(timer);
			waits.delete(wait);
			draw();
		};
	};
}

function backendNotices(host: Host): GatewaySession["served"] {
	const backends = new Map<string, string>();
	return (provider, route, named) => {
		const backend = plainLine(named).slice(0, MAX_BACKEND_LENGTH);
		if (backends.get(`${provider}/${route}`) === backend) return;
		backends.set(`${provider}/${route}`, backend);
		quietly(() => host.notify(`${route} served by ${backend}`));
		quietly(() => host.bus.emit(backendChanged, { provider, route, backend }));
	};
}

/** A refresh does not reach the model in use, whose window would stay stale. Registering again does. */
function updateCurrentModel(
	{ pi }: Host,
	{ model, modelRegistry }: ExtensionContext,
	{ providers }: Registration,
): void {
	const provider = providers.find(({ id }) => id === model?.provider);
	const listed = provider && model && modelRegistry.find(provider.id, model.id);
	if (listed && !isDeepStrictEqual(listed, model)) pi.registerProvider(provider);
}

/**
 * Fetches the catalog with Pi's keys, but outside Pi's refresh, which any provider's registration would cancel.
 * A failure has been told already.
 */
export async function refreshCatalog(modelRegistry: ModelRegistry, gateway: Gateway, force = false): Promise<void> {
	const asked = new Set<string>();
	for (const id of PROVIDER_IDS) {
		const key = await modelRegistry.getApiKeyForProvider(id).catch(() => undefined);
		const baseUrl = gateway.baseUrl(id);
		if (!key || asked.has(baseUrl) || isOffline(baseUrl, process.env)) continue;
		asked.add(baseUrl);
		await gateway.lists.refresh({ baseUrl, key }, force).catch(() => {});
		gateway.announce(PROVIDER_IDS);
	}
}

/** Joins the providers, which Pi loaded earlier, to the session that has now started. */
export function attachSession(host: Host, ctx: ExtensionContext, registration: Registration): void {
	const { gateway, providers } = registration;
	const registry = ctx.modelRegistry;
	for (const provider of providers) {
		// An older copy may have registered last.
		const registered = registry.getRegisteredNativeProvider(provider.id);
		if (registered && registered !== provider) host.pi.registerProvider(provider);
	}
	gateway.attach({
		id: ctx.sessionManager.getSessionId(),
		signal: host.signal,
		retryEnabled: () => quietly(() => host.pi.getSettings().retry?.enabled ?? true) ?? false,
		notify: (message, level) => quietly(() => host.notify(message, level)),
		warnOnce: (message) => quietly(() => host.warnOnce(message)),
		countDown: countdownIn(ctx),
		served: backendNotices(host),
		changed(behind) {
			void registry.refresh({ providers: behind, allowNetwork: false }).catch(() => {});
			quietly(() => updateCurrentModel(host, ctx, registration));
			// After `/login` in offline mode, Pi would not ask even a gateway on this machine.
			if (gateway.login && !gateway.lists.wasAsked(gateway.baseUrl("mantice"))) void refreshCatalog(registry, gateway);
		},
	});

	const configured = providers.filter(({ id }) => registry.getProviderAuthStatus(id).configured);
	for (const provider of configured) tellAbout(gateway, provider, registry);
	// Pi refreshes only in its terminal and RPC modes, and only as it starts.
	if (configured.some(({ id }) => !gateway.lists.wasAsked(gateway.baseUrl(id)))) void refreshCatalog(registry, gateway);
}
