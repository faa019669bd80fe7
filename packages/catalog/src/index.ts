import { compactor } from "@pi-bellows/compactor";
import { limitOffers, modelClasses } from "@pi-bellows/contracts";
import { definePart, errorMessage } from "@pi-bellows/extension-kit";
import { findRegistration, registerProviders } from "./pi/registration.ts";
import { attachSession } from "./pi/session.ts";
import { isGatewayProvider } from "./providers.ts";
import { manticeLimit } from "./rule.ts";

const loadSetup = () => import("./pi/setup-command.ts");

const part = definePart({
	id: "catalog",
	needs: [compactor],
	load: registerProviders,
	async start(host, ctx) {
		const registration = findRegistration(host.pi);
		if (!registration) return;
		const { gateway } = registration;
		host.bus.answer(limitOffers, ({ model }) => manticeLimit(model));
		host.bus.answer(modelClasses, ({ provider }) =>
			isGatewayProvider(provider) ? { models: gateway.client?.classes(provider) ?? [] } : undefined,
		);
		host.addCommand("mantice-setup", {
			description: "Set up the routing of your own Mantice gateway",
			getArgumentCompletions: async (typed) => (await loadSetup()).completeSetup(typed),
			async handler(line, commandContext) {
				try {
					await (await loadSetup()).setUp(line, host, commandContext);
					void gateway.client?.fetchWith(commandContext.modelRegistry, true);
				} catch (error) {
					host.notify(errorMessage(error), "error");
				}
			},
		});
		await attachSession(host, ctx, registration);
	},
});

export default part.standalone;
export const bundled = part.bundled;
