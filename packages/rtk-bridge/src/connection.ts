import type { Host } from "@pi-bellows/extension-kit";
import { findRtk, probeRtk, type RtkRun, type RunOptions, runRtk } from "./binary.ts";

/** After a fault, commands run as typed for this long, so that a hanging RTK does not delay each of them. */
const PAUSE_MILLISECONDS = 5 * 60_000;

export type RtkState =
	{ kind: "ready"; path: string; version: string } | { kind: "disabled" | "missing" | "faulty"; problem: string };

/** The session's RTK, as far as it works. */
export class Connection {
	readonly #host: Host;
	readonly #onFault: (problem: string) => void;
	#path: string | undefined;
	#pausedUntil = 0;

	constructor(host: Host, onFault: (problem: string) => void) {
		this.#host = host;
		this.#onFault = onFault;
	}

	/** Where RTK is, while it may be used. */
	get path(): string | undefined {
		return isDisabled() || Date.now() < this.#pausedUntil ? undefined : this.#path;
	}

	/** Looks for RTK afresh, and uses it from now on if it works. */
	async check(cwd: string): Promise<RtkState> {
		const state = await this.#inspect(cwd);
		this.#path = state.kind === "ready" ? state.path : undefined;
		this.#pausedUntil = 0;
		return state;
	}

	async #inspect(cwd: string): Promise<RtkState> {
		if (isDisabled()) return { kind: "disabled", problem: "RTK_DISABLED is set" };
		const path = findRtk(this.#host.agentDir);
		if (!path) return { kind: "missing", problem: "There is no rtk on the PATH (see github.com/rtk-ai/rtk)" };
		const probe = await probeRtk(path, { cwd, signal: this.#host.signal });
		return "fault" in probe ? { kind: "faulty", problem: `${path} ${probe.fault}` } : { kind: "ready", path, ...probe };
	}

	async run(args: string[], options: RunOptions): Promise<RtkRun> {
		const { path } = this;
		if (!path) return { fault: "is not in use" };
		const run = await runRtk(path, args, options);
		if (run.fault !== undefined && !options.signal?.aborted) {
			this.#pausedUntil = Date.now() + PAUSE_MILLISECONDS;
			this.#onFault(`${path} ${run.fault}`);
		}
		return run;
	}
}

// RTK's own `rewrite` ignores the exported variable.
const isDisabled = (): boolean => !["", "0", "false"].includes(process.env.RTK_DISABLED ?? "");
