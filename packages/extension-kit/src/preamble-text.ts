import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";

/** What every request carries before its messages: the system prompt and the active tools' definitions. */
export function preambleText(pi: ExtensionAPI, ctx: ExtensionContext): string {
	const active = new Set(pi.getActiveTools());
	const tools = pi
		.getAllTools()
		.filter(({ name }) => active.has(name))
		.map(({ name, description, parameters }) => ({ name, description, parameters }));
	return ctx.getSystemPrompt() + JSON.stringify(tools);
}
