import { defineTool, type ToolDefinition } from "@earendil-works/pi-coding-agent";
import { byteLength, headOf } from "@pi-bellows/compaction-core";
import { Type } from "typebox";
import type { Connection } from "./connection.ts";
import { filterText } from "./text-filter.ts";

const MAX_OUTLINE_BYTES = 500;

const parameters = Type.Object({ path: Type.String(), content: Type.String() });

/** Writes through Pi's write tool, with its guards and its queue, and adds RTK's outline if there is one. */
export const fastWrite = (rtk: Connection): ToolDefinition<typeof parameters> =>
	defineTool({
		name: "fast_write",
		label: "fast_write",
		description: "Write and outline",
		parameters,
		async execute(_id, { path, content }, signal, _onUpdate, ctx) {
			const { result, isError } = await ctx.executeTool("write", { path, content });
			if (isError) return { content: result.content, details: result.details, isError };
			const bytes = byteLength(content);
			const outline = await filterText(rtk, ["smart"], { path, text: content }, { cwd: ctx.cwd, signal });
			const label = outline ? `\n[RTK's outline, which checks no syntax]\n${headOf(outline, MAX_OUTLINE_BYTES)}` : "";
			return {
				content: [...result.content, { type: "text", text: `${bytes} bytes.${label}` }],
				details: { path, bytes },
			};
		},
	});
