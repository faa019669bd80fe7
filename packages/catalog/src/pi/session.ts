import { isDeepStrictEqual } from "node:util";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { backendChanged } from "@pi-bellows/contracts";
import type { Host } from "@pi-bellows/extension-kit";
import { plainLine } from "@pi-bellows/extension-kit/text";
import type { GatewaySession } from "./gateway.ts";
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

/** Joins the providers, which Pi loaded earlier, to the session that has now started. */
export async function attachSession(host: Host, ctx: ExtensionContext, registration: Registration): Promise<void> {
	const { gateway, providers } = registration;
	const registry = ctx.modelRegistry;
	for (const provider of providers) {
		// An older copy may have registered last. With no key none has, and only `/login` or models.json can bring one.
		const registered = registry.getRegisteredNativeProvider(provider.id);
		const isWanted = registered || ctx.mode === "tui" || providers.some(({ id }) => registry.getProvider(id));
		if (isWanted && registered !== provider) host.pi.registerProvider(provider);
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
			if (gateway.login && !gateway.client?.wasAsked("mantice")) void gateway.client?.fetchWith(registry);
		},
	});

	const configured = providers.filter(({ id }) => registry.getProviderAuthStatus(id).configured);
	if (configured.length === 0) return;
	const client = await gateway.loadClient();
	for (const provider of configured) client.tellAbout(provider, registry);
	// Pi refreshes only in its terminal and RPC modes, and only as it starts.
	if (configured.some(({ id }) => !client.wasAsked(id))) void client.fetchWith(registry);
}
