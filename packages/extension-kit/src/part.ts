import {
	type ExtensionAPI,
	type ExtensionContext,
	type ExtensionFactory,
	getAgentDir,
	type SessionStartEvent,
} from "@earendil-works/pi-coding-agent";
import manifest from "@pi-bellows/extension-kit/package.json" with { type: "json" };
import { createHost, type Host } from "./host.ts";

export interface PartDefinition {
	/** The package's folder name. Copies with the same id are one part. */
	id: string;
	/** Parts that this one cannot work without. They are loaded with it, and start before it. */
	needs?: readonly Part[];
	/** Runs in every copy as Pi loads it. Only providers and renderers belong here: they cannot be added later. */
	load?(pi: ExtensionAPI): void | Promise<void>;
	/** Runs once for each session, in the newest copy. A `session_start` handler added here would miss its event. */
	start(host: Host, ctx: ExtensionContext, event: SessionStartEvent): void | Promise<void>;
}

export interface Part {
	/** The extension as its own package installs it. */
	standalone: ExtensionFactory;
	/** The extension as the meta-package, or a part that needs it, brings it along. */
	bundled: ExtensionFactory;
}

/** Copies of every release exchange this, so it can only ever gain fields. */
interface Election {
	started: boolean;
	copies: { release: string; standalone: boolean; run: Run }[];
}

type Run = (pi: ExtensionAPI, ctx: ExtensionContext, event: SessionStartEvent, standalone: boolean) => Promise<void>;

// The suffix sorts a release after its pre-releases.
const sortKey = (release: string): string => (release.includes("-") ? release : `${release}-z`);

/** Defines an extension that starts once, however many copies of it are installed. */
export function definePart({ id, needs = [], load, start }: PartDefinition): Part {
	const channel = `pi-bellows:elect:${id}`;
	const run: Run = async (pi, ctx, event, standalone) =>
		start(createHost(pi, ctx, { standalone, agentDir: getAgentDir() }), ctx, event);

	const factory = (standalone: boolean) => async (pi: ExtensionAPI) => {
		for (const need of needs) await need.bundled(pi);
		let started = false;
		pi.events.on(channel, (payload) => {
			const election = payload as Election;
			election.started ||= started;
			election.copies.push({ release: manifest.version, standalone, run });
		});
		// Pi can drop a copy after loading it, and leaves its listeners alive. So the first copy that gets this event
		// lends its own `pi` to the newest code, rather than standing down for a copy that may never start.
		const off = pi.on("session_start", async (event, ctx) => {
			off();
			const election: Election = { started: false, copies: [] };
			pi.events.emit(channel, election);
			if (election.started) return;
			started = true;
			const newest = election.copies.reduce((best, copy) =>
				copy.release !== best.release &&
				sortKey(copy.release).localeCompare(sortKey(best.release), "en", { numeric: true }) > 0
					? copy
					: best,
			);
			const installedAlone = election.copies.some((copy) => copy.standalone);
			await newest.run(pi, ctx, event, installedAlone);
		});
		await load?.(pi);
	};
	return { standalone: factory(true), bundled: factory(false) };
}

/** Whether another part is loaded in this Pi, whether or not it has started yet. */
export function isLoaded(pi: ExtensionAPI, id: string): boolean {
	const election: Election = { started: false, copies: [] };
	pi.events.emit(`pi-bellows:elect:${id}`, election);
	return election.copies.length > 0;
}
