import { autoConfigSchema } from "@pi-bellows/auto-trigger/rule";
import { setupConfigSchema } from "@pi-bellows/catalog/setup";
import { suiteConfigSchema } from "@pi-bellows/extension-kit/config";
import { gateConfigSchema } from "@pi-bellows/gate-trigger/rule";
import { jevConfigSchema, jevProjectConfigSchema } from "@pi-bellows/jev-scorer/config";
import { sidebarConfigSchema } from "@pi-bellows/sidebar/config";
import { agentSettingsSchema, approvalsSchema } from "@pi-bellows/subagents/config";
import * as z from "zod/mini";

const CONFIG_FILES: [name: string, title: string, schema: z.ZodMiniType][] = [
	["pi-bellows", "pi-bellows.json", suiteConfigSchema],
	["gate-trigger", "pi-gate-compact.json", gateConfigSchema],
	["auto-trigger", "config/pi-auto-compact/config.json", autoConfigSchema],
	["jev", "fast-jev-compaction.json in the agent folder", jevConfigSchema],
	["jev-project", "fast-jev-compaction.json in a project's .pi folder", jevProjectConfigSchema],
	["sidebar", "pi-bellows-sidebar.json", sidebarConfigSchema],
	["subagents", "The agents key of Pi's settings.json", agentSettingsSchema],
	["subagent-approvals", "subagent-approvals.json", approvalsSchema],
	["mantice-setup", "The --config file of the Mantice setup", setupConfigSchema],
];

/** The JSON Schema of each config file as a user writes it, by the name of its file in docs/schemas. */
export const jsonSchemas = (): Map<string, object> =>
	new Map(
		CONFIG_FILES.map(([name, title, schema]) => [
			`${name}.schema.json`,
			{ title, ...z.toJSONSchema(schema, { io: "input", target: "draft-7" }) },
		]),
	);
