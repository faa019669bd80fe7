import { createBashToolDefinition, type ExtensionAPI, SettingsManager } from "@earendil-works/pi-coding-agent";
import { errorMessage } from "@pi-bellows/extension-kit";
import { rewriteOf } from "./binary.ts";
import type { Connection } from "./connection.ts";
import { rewriteScript } from "./rewrite.ts";

// It does not show the rewritten command: models learn to type that, which defeats permission rules.
const MARK = "[Condensed by RTK. For raw output, rerun with RTK_DISABLED=1 in front.]";

/** Pi numbers the calls that a script or another tool makes `<caller>/<n>`. A program consumes their output. */
const isNested = (toolCallId: string): boolean => /\/\d+$/.test(toolCallId);

/** Replaces Pi's bash tool with an identical one that rewrites as it executes, after every gate has had its say. */
export function wrapBash(pi: ExtensionAPI, rtk: Connection, cwd: string): void {
	const settings = SettingsManager.inMemory(pi.getSettings());
	const commandPrefix = settings.getShellCommandPrefix();
	const bash = createBashToolDefinition(cwd, { commandPrefix, shellPath: settings.getShellPath() });

	const execute: typeof bash.execute = async (id, input, signal, onUpdate, ctx) => {
		const { path } = rtk;
		const suggest = async (command: string) =>
			rewriteOf(await rtk.run(["rewrite", "--", command], { cwd: ctx.cwd, signal }));
		const command = path && !isNested(id) && (await rewriteScript(input.command, { path, suggest }, commandPrefix));
		if (!command) return bash.execute(id, input, signal, onUpdate, ctx);

		const result = await bash.execute(id, { ...input, command }, signal, onUpdate, ctx).catch((error) => {
			throw new Error(`${errorMessage(error)}\n\n${MARK}`, { cause: error });
		});
		const content = result.content.map((block) =>
			block.type === "text" ? { ...block, text: `${block.text.trimEnd()}\n\n${MARK}` } : block,
		);
		return { ...result, content };
	};
	// Registering must not switch on a bash that the user switched off; an active one stays active.
	pi.registerTool({ ...bash, defaultActive: false, execute });
}
