import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { describeLimit, describeReport, describeUsage } from "@pi-bellows/compactor";
import { contextStatus, noticeEntry, type SubcommandOffer } from "@pi-bellows/contracts";
import { formatCount, formatTokens, type Host } from "@pi-bellows/extension-kit";
import { NOTES_USAGE, type NotesWriter } from "./notes.ts";

function describeLast(host: Host, branch: readonly SessionEntry[]): string {
	const at = branch.findLastIndex(({ type }) => type === "compaction");
	const [compaction, next] = [branch[at], branch[at + 1]];
	if (!compaction) return "none";
	const report = next && host.read(noticeEntry, next);
	const time = new Date(compaction.timestamp).toLocaleString();
	return `${time}. ${report ? describeReport(report) : "Written by Pi or another extension."}`;
}

function describeNotesUsage(entries: readonly SessionEntry[]): string {
	const usages = entries.flatMap((entry) => (entry.type === "usage" && entry.kind === NOTES_USAGE ? entry.usage : []));
	if (usages.length === 0) return "";
	const tokens = usages.reduce((sum, { totalTokens }) => sum + totalTokens, 0);
	const cost = usages.reduce((sum, usage) => sum + usage.cost.total, 0);
	return ` (so far ${formatCount(usages.length, "request")}, ${formatTokens(tokens)} tokens, $${cost.toFixed(3)})`;
}

export const statusSubcommand = (host: Host, notes: NotesWriter): SubcommandOffer => ({
	name: "status",
	description: "Show usage, the limit, the engine and the last compaction",
	run(_argument, ctx) {
		const [status] = host.bus.ask(contextStatus, { ctx });
		if (!status) throw new Error("the compactor is not running");
		const suspended = status.suspended.length > 0 ? ` (suspended: ${status.suspended.join(", ")})` : "";
		const lines = [
			`Context  ${describeUsage(status)}`,
			`Model    ${ctx.model ? `${ctx.model.provider}/${ctx.model.id}` : "none"}`,
			`Limit    ${describeLimit(status.limit)}`,
			`Engine   ${status.engine}${suspended}`,
			`Notes    ${notes.describe()}${describeNotesUsage(ctx.sessionManager.getEntries())}`,
			`Last     ${describeLast(host, ctx.sessionManager.getBranch())}`,
		];
		host.notify(lines.join("\n"));
	},
});
