import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { Text } from "@earendil-works/pi-tui";
import type { Limit } from "@pi-bellows/compaction-core";
import { type CompactionReport, type ContextStatus, noticeEntry, readEntry } from "@pi-bellows/contracts";
import { formatCount, formatDuration, formatTokens, plainText } from "@pi-bellows/extension-kit";

const MAX_REFERENCES = 4;

/** `48k → 19k tokens, 60% saved` */
export function describeSaving({ tokensBefore, tokensAfter }: CompactionReport): string {
	const saved = Math.round(100 * Math.max(0, 1 - tokensAfter / Math.max(1, tokensBefore)));
	return `${formatTokens(tokensBefore)} → ${formatTokens(tokensAfter)} tokens, ${saved}% saved`;
}

export const formatKibibytes = (bytes: number): string => `${(bytes / 1024).toFixed(1)} KiB`;

/** What the user is told about a compaction. Lines after the first need attention. */
export function describeReport(report: CompactionReport): string {
	const { engine, messages, bytes, milliseconds, source, shortened, skipped } = report;
	const lines = skipped.map((skip) => `The ${skip.engine} engine was not used: ${skip.reason}`);
	if (shortened.length > 0) {
		const references = shortened.slice(0, MAX_REFERENCES).join(", ") + (shortened.length > MAX_REFERENCES ? ", …" : "");
		const saving = engine ? "" : `: ${describeSaving(report)}`;
		lines.unshift(
			`Shortened ${formatCount(shortened.length, "message")} to fit${saving}. fast_recall has the whole (${references}).`,
		);
	}
	if (engine) {
		const what = `${formatCount(messages, "message")} into ${formatKibibytes(bytes)} (${engine})`;
		const why = source ? ` Limit: ${source}.` : "";
		lines.unshift(`Compacted ${what} in ${formatDuration(milliseconds)}: ${describeSaving(report)}.${why}`);
	}
	return plainText(lines.join("\n"));
}

/** `140k tokens, set by auto-trigger (default)` */
export function describeLimit(limit: Limit | undefined): string {
	if (!limit) return "none, since automatic compaction is off";
	const kind = limit.configured ? " (configured)" : "";
	return `${formatTokens(limit.tokens)} tokens, set by ${limit.source}${kind}${limit.whenSettled ? ", once a run has settled" : ""}`;
}

/** `52k of 200k tokens (26%)` */
export const describeUsage = ({ tokens, window }: ContextStatus): string =>
	window > 0
		? `${formatTokens(tokens)} of ${formatTokens(window)} tokens (${Math.round((100 * tokens) / window)}%)`
		: `${formatTokens(tokens)} tokens`;

/** Draws the notice in the transcript. A `ui.notify` would be erased when Pi redraws after the compaction. */
export function registerNoticeRenderer(pi: ExtensionAPI): void {
	pi.registerEntryRenderer(noticeEntry.customType, (entry, _options, theme) => {
		const report = readEntry(noticeEntry, entry, () => {});
		if (!report) return undefined;
		const lines = describeReport(report).split("\n");
		return new Text(
			lines.map((line, index) => theme.fg(index === 0 && report.engine ? "muted" : "warning", line)).join("\n"),
			1,
			0,
		);
	});
}
