import { byteLength } from "@pi-bellows/compaction-core";
import { describeSaving, formatKibibytes } from "@pi-bellows/compactor";
import { digestControl, type SubcommandOffer } from "@pi-bellows/contracts";
import { formatCount, type Host } from "@pi-bellows/extension-kit";
import { Type } from "typebox";

const MAX_FOCUS_BYTES = 128_000;
const ALREADY_COMPACT = "Nothing to compact: the session is empty or already compact.";

function controlOf({ bus }: Host) {
	const [control] = bus.ask(digestControl, {});
	if (!control) throw new Error("the compactor is not running");
	return control;
}

function checkedFocus(focus: string | undefined): string | undefined {
	if (focus && byteLength(focus) > MAX_FOCUS_BYTES) throw new Error(`the focus is over ${MAX_FOCUS_BYTES} bytes`);
	return focus?.trim() || undefined;
}

export const sessionSubcommand = (host: Host): SubcommandOffer => ({
	name: "session",
	argument: "[focus]",
	description: "Compact now, keeping most about the focus",
	async run(focus, ctx) {
		if (!ctx.isIdle() || ctx.hasPendingMessages()) {
			return host.notify("/fast session needs an idle session with an empty queue. Wait, or press Escape.", "warning");
		}
		const result = await controlOf(host).compactNow(ctx, checkedFocus(focus));
		if (result.outcome === "failed") throw new Error(result.reason);
		if (result.outcome === "nothing") host.notify(ALREADY_COMPACT);
		if (result.outcome === "deferred") {
			host.notify(
				`Pi will not compact this session while idle, so the digest applies at the next request: ${describeSaving(result.report)}.`,
			);
		}
	},
});

export const previewSubcommand = (host: Host): SubcommandOffer => ({
	name: "preview",
	description: "Show what /fast session would save and keep",
	async run(_argument, ctx) {
		const preview = await controlOf(host).preview(ctx);
		if (!preview) return host.notify(ALREADY_COMPACT);
		const replaced = `${formatCount(preview.messages, "message")} with a digest of ${formatKibibytes(preview.bytes)}`;
		const kept = `The newest ${formatCount(preview.keptMessages, "message")} would stay whole, and fast_recall would open the rest.`;
		host.notify(`/fast session would replace ${replaced}: ${describeSaving(preview)}.\n${kept}`);
	},
});

export function addSessionTool(host: Host): void {
	host.addTool({
		name: "fast_session",
		label: "Compact",
		description: "Compact older context when this turn ends, then go on. Use at about half the window.",
		parameters: Type.Object({ focus: Type.Optional(Type.String({ description: "What the work turns to next" })) }),
		async execute(_id, { focus }) {
			controlOf(host).compactAfterTurn(checkedFocus(focus));
			const text = "Older context, if there is enough of it, is compacted when this turn ends. Continue the task.";
			return { content: [{ type: "text", text }], details: undefined };
		},
	});
}
