import { join } from "node:path";
import { configFile } from "@pi-bellows/extension-kit/config";
import * as z from "zod/mini";

/** The part of Pi's settings.json that subagents read. */
export const agentSettingsSchema = z.looseObject({
	agents: z
		.optional(z.record(z.string(), z.union([z.string(), z.looseObject({ model: z.optional(z.string()) })])))
		.check(z.describe("The model of each role: a class, a model id or provider/id, alone or as { model }.")),
});

export const approvalsSchema = z.strictObject({
	approved: z
		._default(z.record(z.string(), z.string()), {})
		.check(z.describe("The SHA-256 of each project definition that the user approved, by its path.")),
});

/** The global file only: a project cannot choose a provider. */
export const agentSettings = (agentDir: string) => configFile(join(agentDir, "settings.json"), agentSettingsSchema);

export const approvals = (agentDir: string) => configFile(join(agentDir, "subagent-approvals.json"), approvalsSchema);

/** The model that the user chose for a role. */
export function modelOverride(agentDir: string, role: string): string | undefined {
	const { agents = {} } = agentSettings(agentDir).settings();
	const choice = Object.hasOwn(agents, role) ? agents[role] : undefined;
	return typeof choice === "string" ? choice : choice?.model;
}
