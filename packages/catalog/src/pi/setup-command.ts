import { homedir } from "node:os";
import { resolve } from "node:path";
import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem } from "@earendil-works/pi-tui";
import type { Host } from "@pi-bellows/extension-kit";
import { parseSetupArguments, SETUP_USAGE } from "../setup/arguments.ts";
import type { SetupDialog } from "../setup/dialog.ts";
import { runSetup } from "../setup/run.ts";

const OPTIONS = SETUP_USAGE.match(/--[a-z-]+/g) ?? [];

/** Splits a line at spaces, except within quotes. */
const wordsOf = (line: string): string[] =>
	(line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));

function dialogOf(host: Host, { ui, mode }: ExtensionCommandContext): SetupDialog {
	const { signal } = host;
	let shown: string[] = [];
	return {
		show(text, level) {
			// In the terminal an info notice replaces the one right before it, which could be the plan.
			shown = level === "info" && mode === "tui" ? [...shown, text] : [];
			host.notify(shown.join("\n\n") || text, level);
		},
		confirm: (question) => ui.confirm("Mantice setup", question, { signal }),
		ask: (question) => ui.input(question, undefined, { signal }),
	};
}

/** Runs `/mantice-setup`. Throws only before the dialog starts, which tells every later outcome itself. */
export async function setUp(line: string, host: Host, ctx: ExtensionCommandContext): Promise<void> {
	if (!ctx.hasUI)
		throw new Error('/mantice-setup asks questions. Run it in an interactive Pi, or use "bellows setup".');
	const { config, frontier, ...flags } = parseSetupArguments(wordsOf(line));
	const pathOf = (path?: string) => path && resolve(ctx.cwd, path.replace(/^~(?=\/)/, homedir));
	const { agentDir, signal } = host;
	await runSetup(
		{ ...flags, config: pathOf(config), frontier: pathOf(frontier), interview: true, agentDir, signal },
		dialogOf(host, ctx),
	);
}

export function completeSetup(typed: string): AutocompleteItem[] | null {
	const word = typed.slice(typed.lastIndexOf(" ") + 1);
	const matches = word.startsWith("-") ? OPTIONS.filter((option) => option.startsWith(word) && option !== word) : [];
	return matches.length > 0 ? matches.map((label) => ({ label, value: typed + label.slice(word.length) })) : null;
}
