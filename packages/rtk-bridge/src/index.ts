import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { subcommandOffers } from "@pi-bellows/contracts";
import { definePart, type Host, isLoaded } from "@pi-bellows/extension-kit";
import { Connection } from "./connection.ts";

const DESCRIPTION = "Check RTK, restore the integration and show its savings";

function start(host: Host): void {
	const { pi } = host;
	const isSubcommand = isLoaded(pi, "fast-compaction");
	const advise = (problem: string) =>
		`${problem}, so commands run as typed. ${isSubcommand ? "/fast rtk" : "/fast-rtk"} checks again.`;
	const rtk = new Connection(host, (problem) => host.warnOnce(advise(problem)));
	let installed = false;
	let obstacle: string | undefined;

	async function connect({ cwd }: ExtensionContext) {
		const state = await rtk.check(cwd);
		if (state.kind !== "ready") return state;
		// Imported here so that a user without RTK never loads it.
		const { installTools } = await import("./tools.ts");
		if (!installed && !host.signal.aborted) {
			installed = true;
			obstacle = installTools(host, rtk, cwd);
		}
		return state;
	}

	// This waits for the first run, so that start-up pays nothing and every other extension's bash tool is in place.
	const unsubscribe = pi.on("before_agent_start", async (_event, ctx) => {
		unsubscribe();
		if (installed) return;
		const state = await connect(ctx);
		if (state.kind === "faulty" || (state.kind === "missing" && host.standalone)) host.warnOnce(advise(state.problem));
		if (obstacle) host.warnOnce(obstacle);
	});

	async function report(_argument: string, ctx: ExtensionContext): Promise<void> {
		const options = { cwd: ctx.cwd, signal: host.signal };
		const state = await connect(ctx);
		if (state.kind !== "ready") return host.notify(`${state.problem}, so commands run as typed.`, "warning");
		const rewriting = obstacle ?? "Listed read-only, build and test commands go through it.";
		const { describeSavings } = await import("./savings.ts");
		const savings = await describeSavings(state.path, options);
		host.notify(`RTK ${state.version} at ${state.path}\n${rewriting}\n${savings}`, obstacle ? "warning" : "info");
	}

	if (isSubcommand) host.bus.answer(subcommandOffers, () => ({ name: "rtk", description: DESCRIPTION, run: report }));
	else host.addCommand("fast-rtk", { description: DESCRIPTION, handler: report });
}

const part = definePart({ id: "rtk-bridge", start });
export default part.standalone;
export const bundled = part.bundled;
