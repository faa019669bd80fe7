import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { compactor, describeLimit, describeUsage } from "@pi-bellows/compactor";
import { contextStatus, limitOffers } from "@pi-bellows/contracts";
import { definePart, type Host } from "@pi-bellows/extension-kit";
import type { ConfigFile } from "@pi-bellows/extension-kit/config";
import { GATE_DEFAULTS, type GateConfig, gateConfig, gateLimit } from "./rule.ts";

function describe(host: Host, file: ConfigFile<GateConfig>, ctx: ExtensionContext): string {
	const { value, error } = file.read();
	const [status] = host.bus.ask(contextStatus, { ctx });
	const setting = (key: keyof typeof GATE_DEFAULTS) => `${key} ${value?.[key] ?? `${GATE_DEFAULTS[key]} (default)`}`;
	const trigger = value && ctx.model?.contextWindow ? gateLimit(value, ctx.model) : undefined;
	const offInPi = host.pi.getSettings().compaction?.enabled === false;
	return [
		`Config   ${value ? `${setting("percent")}, ${setting("tokens")} in ${file.path}` : error}`,
		`Trigger  ${trigger ? `${trigger.tokens.toLocaleString("en")} tokens for ${ctx.model?.id}` : "none"}`,
		`Context  ${status ? describeUsage(status) : "unknown"}`,
		`Limit    ${describeLimit(status?.limit)}`,
		`State    ${value && status && !offInPi ? status.state : "disabled"}`,
	].join("\n");
}

const part = definePart({
	id: "gate-trigger",
	needs: [compactor],
	start(host) {
		const file = gateConfig(host.agentDir);
		const settings = file.watch((error) => host.notify(`gate-trigger is off until this is fixed. ${error}`, "error"));
		settings();
		host.bus.answer(limitOffers, ({ model }) => {
			const config = settings();
			return config && gateLimit(config, model);
		});
		host.addCommand("gate-compact", {
			description: "Show the gate trigger's configuration, usage and state",
			handler: async (_args, ctx) => host.notify(describe(host, file, ctx)),
		});
	},
});

export default part.standalone;
export const bundled = part.bundled;
