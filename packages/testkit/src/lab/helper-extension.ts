import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import { IMAGE } from "../sessions/builder.ts";
import { filler, type Script } from "../sessions/filler.ts";

/** Gives tests a tool whose output has any size, and what RPC mode has no command for. */
export default function helperExtension(pi: ExtensionAPI): void {
	pi.registerTool({
		name: "emit",
		label: "Emit",
		description: "Returns filler.",
		parameters: Type.Object({
			tokens: Type.Number(),
			script: Type.Optional(Type.String()),
			images: Type.Optional(Type.Number()),
			padding: Type.Optional(Type.String()),
		}),
		async execute(id, { tokens, script = "latin", images = 0 }) {
			const text = `START ${id}\n${filler(tokens, { script: script as Script, seed: tokens })}\nEND ${id}`;
			return { content: [{ type: "text", text }, ...Array.from({ length: images }, () => IMAGE)], details: undefined };
		},
	});
	pi.registerCommand("reload-now", { handler: (_args, ctx) => ctx.reload() });
	pi.registerCommand("go-to", { handler: async (id, ctx) => void (await ctx.navigateTree(id)) });
	pi.registerCommand("remark", {
		handler: async (content) => pi.sendMessage({ customType: "remark", content, display: true }),
	});
}
