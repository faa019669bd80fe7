// A value must be imported from Pi here. Without one, Node loads the built files itself, and they cannot find Pi.
import { type ExtensionFactory, parseArgs } from "@earendil-works/pi-coding-agent";
import type { Part } from "@pi-bellows/extension-kit";

/** Pi tells extensions its mode only once they are loaded, so this follows the rule that it chooses by. */
function startsTui(): boolean {
	const { print, mode } = parseArgs(process.argv.slice(2));
	return process.stdin.isTTY && process.stdout.isTTY && !print && mode !== "rpc" && mode !== "json";
}

/** Outside the TUI, as in every worker, nothing but this file is loaded. */
const inTui =
	(copy: keyof Part): ExtensionFactory =>
	async (pi) => {
		if (!startsTui()) return;
		const { part } = await import("./part.ts");
		await part[copy](pi);
	};

export default inTui("standalone");
export const bundled = inTui("bundled");
