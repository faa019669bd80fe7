import { join } from "node:path";
import { CONFIG_DIR_NAME, type ExtensionContext } from "@earendil-works/pi-coding-agent";
import { compactor } from "@pi-bellows/compactor";
import { compacted, type EngineRequest, type EngineResult, engineOffers } from "@pi-bellows/contracts";
import { definePart, errorMessage, type Host } from "@pi-bellows/extension-kit";
import { registerCaveatRenderer, showCaveat } from "./caveat.ts";
import { CONFIG_NAME, type JevConfig, readConfig } from "./config.ts";
import type { PiJudge } from "./pi-judge.ts";
import { ENGINE_NAME } from "./stored.ts";

/** Why Jev must not run, if so. The conversation leaves the machine, so a key in the environment is not enough. */
function whyOff(host: Host): string | undefined {
	const { hasGlobalFile, settings } = readConfig(host.agentDir);
	const path = join(host.agentDir, CONFIG_NAME);
	if (settings?.enabled === false) return `"enabled" is false in ${path}.`;
	if (host.standalone || hasGlobalFile) return undefined;
	return `it sends parts of the conversation to a third party. To agree, create ${path} ({} is enough).`;
}

function start(host: Host, session: ExtensionContext): void {
	const { mode } = session;
	const configOf = (ctx: ExtensionContext): JevConfig =>
		readConfig(host.agentDir, ctx.isProjectTrusted() ? join(ctx.cwd, CONFIG_DIR_NAME) : undefined);
	let last: { declined?: string; caveat?: string } = {};

	// Said now, while the user can still put the file right before anything is sent.
	if (!whyOff(host)) {
		const { error, warnings } = configOf(session);
		for (const problem of error ? [`Jev cannot run: ${error}`] : warnings) host.warnOnce(problem);
	}

	async function run({ ctx, signal, reason, ...span }: EngineRequest): Promise<EngineResult> {
		let judge: PiJudge | undefined;
		try {
			const { settings, error, warnings } = configOf(ctx);
			for (const warning of warnings) host.warnOnce(warning);
			if (!settings) throw new Error(error);
			// Imported here so that a session in which Jev never runs does not load it.
			const { connectJudge, pruneWithJev } = await import("./engine.ts");
			const waiting = { signal: AbortSignal.any([signal, host.signal]), automatic: reason !== "manual" };
			judge = await connectJudge(ctx.modelRegistry, settings, waiting);
			const { text, state } = await pruneWithJev({ ...span, judge, settings, warn: host.warnOnce });
			last = { caveat: state.caveat };
			return { text, state, usage: judge.usage };
		} catch (error) {
			const declined = signal.aborted ? "cancelled" : errorMessage(error);
			last = { declined };
			return { declined, usage: judge?.usage };
		} finally {
			judge?.close();
		}
	}

	host.bus.answer(engineOffers, () => (whyOff(host) ? undefined : { name: ENGINE_NAME, run }));
	host.bus.on(compacted, ({ engine }) => {
		if (engine === ENGINE_NAME && last.caveat) showCaveat(host, mode, last.caveat);
	});
	host.addCommand("fast-jev-status", {
		description: "Show Jev's configuration and its last outcome",
		async handler(_argument, ctx) {
			const { describeStatus } = await import("./status.ts");
			const standing = { config: configOf(ctx), off: whyOff(host), declined: last.declined };
			host.notify(await describeStatus(host, ctx, standing));
		},
	});
}

const part = definePart({ id: "jev-scorer", needs: [compactor], load: registerCaveatRenderer, start });
export default part.standalone;
export const bundled = part.bundled;
