import { join } from "node:path";
import { type ConfigFile, configFile } from "@pi-bellows/extension-kit/config";
import * as z from "zod/mini";

export const sidebarConfigSchema = z.strictObject({
	$schema: z.optional(z.string()),
	view: z
		._default(z.enum(["docked", "strip", "hidden"]), "docked")
		.check(z.describe("How the sidebar shows. Where there is no room to dock, docked shows the strip.")),
	summaries: z
		._default(z.boolean(), true)
		.check(z.describe("Whether a model may summarise prompts, where summaryModel or a Mantice session gives one.")),
});
export type SidebarConfig = z.infer<typeof sidebarConfigSchema>;

/** The sidebar's settings. They are global: no project file can change them. */
export const sidebarConfig = (agentDir: string): ConfigFile<SidebarConfig> =>
	configFile(join(agentDir, "pi-bellows-sidebar.json"), sidebarConfigSchema);
