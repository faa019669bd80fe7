import { definePart } from "@pi-bellows/extension-kit";

export const part = definePart({
	id: "sidebar",
	async start(host, ctx) {
		// A program that embeds Pi can have a terminal, and no TUI.
		if (ctx.mode !== "tui") return;
		const { startSidebar } = await import("./sidebar.ts");
		startSidebar(host, ctx);
	},
});
