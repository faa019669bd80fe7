import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

export default function probe(pi: ExtensionAPI): void {
	const heard: { goal: string[]; workers: string[] } = { goal: [], workers: [] };
	const note = (list: string[], item: string) => list.at(-1) !== item && list.push(item);
	pi.events.on("pi-bellows:goal-changed", (raw) => {
		note(heard.goal, (raw as { goal?: { status: string } }).goal?.status ?? "none");
	});
	pi.events.on("pi-bellows:worker-changed", (raw) => {
		const { handle, status } = raw as { handle: string; status: string };
		note(heard.workers, `${handle} ${status}`);
	});
	const ask = (name: string) => {
		let answer: object | undefined;
		const reply = (raw: object) => {
			answer = raw;
		};
		pi.events.emit(`pi-bellows:${name}`, { version: 1, reply });
		return answer;
	};

	pi.registerCommand("probe", {
		handler: async (_text, ctx) =>
			ctx.ui.notify(JSON.stringify({ probe: { goal: ask("goal"), ...ask("workers"), heard } })),
	});
	pi.registerCommand("probe-reload", { handler: (_text, ctx) => ctx.reload() });
	pi.registerCommand("probe-tree", { handler: async (id, ctx) => void (await ctx.navigateTree(id)) });
}
