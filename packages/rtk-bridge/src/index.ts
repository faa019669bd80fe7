import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { subcommandOffers } from "@pi-bellows/contracts";
import { definePart, type Host, isLoaded } from "@pi-bellows/extension-kit";
import { wrapBash } from "./bash-tool.ts";
import { Connection } from "./connection.ts";
import { fastRead } from "./fast-read.ts";
import { fastWrite } from "./fast-write.ts";
import { describeSavings } from "./savings.ts";

const DESCRIPTION = "Check RTK, restore the integration and show its savings";

function start(host: Host): void {
	const { pi } = host;
	const isSubcommand = isLoaded(pi, "fast-compaction");
	const advise = (problem: string) =>
		`${problem}, so commands run as typed. ${isSubcommand ? "/fast rtk" : "/fast-rtk"} checks again.`;
	const rtk = new Connection(host, (problem) => host.warnOnce(advise(problem)));
	let installed = false;
	let obstacle: string | undefined;

	function install(cwd: string): void {
		installed = true;
		const owner = pi.getAllTools().find(({ name }) => name === "bash")?.sourceInfo;
		if (owner?.source === "builtin") wrapBash(pi, rtk, cwd);
		else if (owner) obstacle = `RTK rewrites no commands: ${owner.path} has replaced the bash tool.`;
		const active = pi.getActiveTools();
		host.addTool({ ...fastRead(rtk), defaultActive: active.includes("read") });
		host.addTool({ ...fastWrite(rtk), defaultActive: active.includes("write") });
	}

	async function connect(ctx: ExtensionContext) {
		const { cwd } = ctx;
		const state = await rtk.check(cwd);
		if (state.kind === "ready" && !installed && !host.signal.aborted) install(cwd);
		return state;
	}

	// This waits for the first run, so that start-up pays nothing and every other extension's bash tool is in place.
	// A run that an extension starts has no `before_agent_start`.
	const subscriptions = [pi.on("before_agent_start", connectOnce), pi.on("agent_start", connectOnce)];
	async function connectOnce(_event: unknown, ctx: ExtensionContext): Promise<undefined> {
		for (const unsubscribe of subscriptions) unsubscribe();
		if (installed) return;
		const state = await connect(ctx);
		if (state.kind === "faulty" || (state.kind === "missing" && host.standalone)) host.warnOnce(advise(state.problem));
		if (obstacle) host.warnOnce(obstacle);
	}

	async function report(_argument: string, ctx: ExtensionContext): Promise<void> {
		const options = { cwd: ctx.cwd, signal: host.signal };
		const state = await connect(ctx);
		if (state.kind !== "ready") return host.notify(`${state.problem}, so commands run as typed.`, "warning");
		const rewriting = obstacle ?? "Listed read-only, build and test commands go through it.";
		const savings = await describeSavings(state.path, options);
		host.notify(`RTK ${state.version} at ${state.path}\n${rewriting}\n${savings}`, obstacle ? "warning" : "info");
	}

	if (isSubcommand) host.bus.answer(subcommandOffers, () => ({ name: "rtk", description: DESCRIPTION, run: report }));
	else host.addCommand("fast-rtk", { description: DESCRIPTION, handler: report });
}

const part = definePart({ id: "rtk-bridge", start });
export default part.standalone;
export const bundled = part.bundled;
