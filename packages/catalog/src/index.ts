import { compactor } from "@pi-bellows/compactor";
import { limitOffers, modelClasses } from "@pi-bellows/contracts";
import { definePart } from "@pi-bellows/extension-kit";
import { classesOf } from "./catalog/classes.ts";
import { findRegistration, registerProviders } from "./pi/registration.ts";
import { attachSession, refreshCatalog } from "./pi/session.ts";
import { addSetupCommand } from "./pi/setup-command.ts";
import { isGatewayProvider } from "./providers.ts";
import { manticeLimit } from "./rule.ts";

const part = definePart({
	id: "catalog",
	needs: [compactor],
	load: registerProviders,
	start(host, ctx) {
		const registration = findRegistration(host.pi);
		if (!registration) return;
		attachSession(host, ctx, registration);
		host.bus.answer(limitOffers, ({ model }) => manticeLimit(model));
		host.bus.answer(modelClasses, ({ provider }) => {
			if (!isGatewayProvider(provider)) return undefined;
			const catalog = registration.gateway.catalog(provider);
			return { models: catalog ? classesOf(catalog, provider) : [] };
		});
		addSetupCommand(host, () => void refreshCatalog(ctx.modelRegistry, registration.gateway, true));
	},
});

export default part.standalone;
export const bundled = part.bundled;
