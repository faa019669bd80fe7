import type { AgentToolResult } from "@earendil-works/pi-agent-core";
import {
	DEFAULT_MAX_BYTES,
	defineTool,
	type ExtensionToolContext,
	formatSize,
	type ToolDefinition,
	truncateHead,
} from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import type { Connection } from "./connection.ts";
import { filterText } from "./text-filter.ts";

/** Pi's read gives 2,000 lines or 50 KB at a time. */
const MAX_PAGES = 8;
const CONTINUATION = /\n\n\[[^\n]*Use offset=(\d+) to continue\.\]$/;

/** Bytes of output for each token of the model's window: about a tenth of it. */
const BYTES_PER_WINDOW_TOKEN = 0.4;

const parameters = Type.Object({
	path: Type.String(),
	level: Type.Optional(Type.Unsafe<"minimal" | "aggressive">({ type: "string", enum: ["minimal", "aggressive"] })),
	maxLines: Type.Optional(Type.Number()),
});

async function readPage(ctx: ExtensionToolContext, path: string, offset: number, maxLines: number | undefined) {
	const range = { ...(offset > 1 && { offset }), ...(maxLines !== undefined && { limit: maxLines - offset + 1 }) };
	const { result, isError } = await ctx.executeTool("read", { path, ...range });
	const [block, ...others] = result.content;
	const plain: AgentToolResult<unknown> = { content: result.content, details: result.details, isError };
	if (isError || block?.type !== "text" || others.length > 0) return { plain };
	const continuation = CONTINUATION.exec(block.text);
	return { plain, text: block.text.slice(0, continuation?.index), next: Number(continuation?.[1] ?? 0) };
}

/** The start of a file as Pi's own read gives it, and the line at which that stopped, or 0 at the file's end. */
async function readSource(ctx: ExtensionToolContext, path: string, maxLines: number | undefined) {
	const first = await readPage(ctx, path, 1, maxLines);
	let { text, next = 0 } = first;
	for (let pages = 1; next > 0 && next <= (maxLines ?? next) && pages < MAX_PAGES; pages++) {
		const page = await readPage(ctx, path, next, maxLines);
		if (page.text === undefined) break;
		text += `\n${page.text}`;
		next = page.next;
	}
	return { plain: first.plain, text, next };
}

/** Reads through Pi's read tool, so that its guards apply, and has RTK filter what that returned. */
export const fastRead = (rtk: Connection): ToolDefinition<typeof parameters> =>
	defineTool({
		name: "fast_read",
		label: "fast_read",
		description: "Skim code. Lossy: read before edits",
		parameters,
		annotations: { readOnlyHint: true },
		async execute(_id, { path, level = "minimal", maxLines }, signal, _onUpdate, ctx) {
			if (maxLines !== undefined && !(Number.isInteger(maxLines) && maxLines > 0)) {
				throw new Error("maxLines must be a whole number above 0.");
			}
			const { plain, text, next } = await readSource(ctx, path, maxLines);
			if (!text) return plain;
			const filtered = await filterText(rtk, ["read", "--level", level], { path, text }, { cwd: ctx.cwd, signal });
			if (filtered === undefined) return plain;

			const window = ctx.model?.contextWindow || Number.POSITIVE_INFINITY;
			const maxBytes = Math.min(DEFAULT_MAX_BYTES, Math.floor(window * BYTES_PER_WINDOW_TOKEN));
			const { content, truncated, outputLines, totalLines } = truncateHead(filtered, { maxBytes });
			const removed = level === "minimal" ? "comments and blank lines" : "bodies and comments";
			const lines = [
				`[Filtered by RTK (${level}): ${removed} are left out. Use read for exact text, and before an edit.]`,
				content,
				truncated && `[Cut to ${outputLines} of ${totalLines} filtered lines, within ${formatSize(maxBytes)}.]`,
				next > 0 && `[Only lines 1-${next - 1} of the file were read. Use read with offset=${next} to continue.]`,
			];
			return { content: [{ type: "text", text: lines.filter(Boolean).join("\n") }], details: { path, level } };
		},
	});
