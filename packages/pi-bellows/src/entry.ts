import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";

const importers = {
	"auto-trigger": () => import("@pi-bellows/auto-trigger"),
	catalog: () => import("@pi-bellows/catalog"),
	"early-trigger": () => import("@pi-bellows/early-trigger"),
	"fast-compaction": () => import("@pi-bellows/fast-compaction"),
	"gate-trigger": () => import("@pi-bellows/gate-trigger"),
	goals: () => import("@pi-bellows/goals"),
	"jev-scorer": () => import("@pi-bellows/jev-scorer"),
	"rtk-bridge": () => import("@pi-bellows/rtk-bridge"),
	sidebar: () => import("@pi-bellows/sidebar"),
	subagents: () => import("@pi-bellows/subagents"),
};

// With the file's address in it, so that two checkouts keep their own code.
const CHANNEL = `pi-bellows:importers:${import.meta.url}`;

/**
 * The entry of a part, when Pi runs the source. Pi gives each entry a module cache of its own, which would run the
 * shared code ten times. So the first entry imports every part, each when its turn comes.
 */
export const entryOf =
	(name: keyof typeof importers): ExtensionFactory =>
	async (pi) => {
		const shared = { importers };
		pi.events.emit(CHANNEL, shared);
		if (shared.importers === importers) pi.events.on(CHANNEL, (asked) => Object.assign(asked as object, shared));
		const { bundled } = await shared.importers[name]();
		await bundled(pi);
	};
