import { compactor } from "@pi-bellows/compactor";
import { limitOffers } from "@pi-bellows/contracts";
import { definePart } from "@pi-bellows/extension-kit";
import { addThresholdCommand } from "./command.ts";
import { reportFailures } from "./failure-log.ts";
import { type AutoConfig, autoConfig, autoLimit } from "./rule.ts";

const part = definePart({
	id: "auto-trigger",
	needs: [compactor],
	start(host) {
		const file = autoConfig(host.agentDir);
		const current = file.watch((error) => host.notify(`auto-trigger keeps the thresholds in use. ${error}`, "error"));
		let inUse: AutoConfig = {};
		const settings = (): AutoConfig => {
			inUse = current() ?? inUse;
			return inUse;
		};
		settings();
		host.bus.answer(limitOffers, ({ model }) => autoLimit(settings(), model, host));
		addThresholdCommand(host, file, settings);
		reportFailures(host);
	},
});

export default part.standalone;
export const bundled = part.bundled;
