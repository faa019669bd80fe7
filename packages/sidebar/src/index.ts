import { definePart } from "@pi-bellows/extension-kit";

const part = definePart({
	id: "sidebar",
	async start(host, ctx) {
		if (ctx.mode !== "tui") return;
		// Imported here so that print mode, RPC mode and every worker never load it.
		const { startSidebar } = await import("./sidebar.ts");
		startSidebar(host, ctx);
	},
});

export default part.standalone;
export const bundled = part.bundled;
