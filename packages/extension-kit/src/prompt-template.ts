import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Host } from "./host.ts";

export interface PromptTemplate {
	name: string;
	description: string;
	/** The prompt for a task, or `undefined` to send none. */
	expand(task: string, ctx: ExtensionContext): string | undefined | Promise<string | undefined>;
}

/** Adds `/name <task>` with no file behind it. A template of the user's own with that name wins. */
export function addPromptTemplate(host: Host, session: ExtensionContext, template: PromptTemplate): void {
	const { pi } = host;
	const { name, description } = template;
	if (pi.getCommands().some((command) => command.source === "prompt" && command.name === name)) return;
	const expand = (task: string, ctx: ExtensionContext) =>
		task.trim() ? template.expand(task.trim(), ctx) : void host.notify(`Usage: /${name} <task>`, "warning");

	if (session.hasUI) {
		host.addCommand(name, {
			description,
			async handler(task, ctx) {
				const prompt = await expand(task, ctx);
				if (prompt) pi.sendUserMessage(prompt, { deliverAs: "followUp" });
			},
		});
		return;
	}
	// Print mode exits when a command returns, without waiting for a prompt that it sent.
	pi.on("input", async ({ text }, ctx) => {
		if (text.split(/\s/, 1)[0] !== `/${name}`) return;
		const prompt = await expand(text.slice(name.length + 1), ctx);
		return prompt ? { action: "transform", text: prompt } : { action: "handled" };
	});
}
