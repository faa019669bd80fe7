import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { tailOf, visibleHistory } from "@pi-bellows/compaction-core";
import { readableOf } from "@pi-bellows/compaction-core/hindsight";

/** Turns a span into text within a budget. */
export type Compactor = (
	entries: readonly SessionEntry[],
	options: { maxBytes: number; kept: readonly SessionEntry[] },
) => { text: string };

function masked(message: AgentMessage): string {
	if (message.role === "toolResult") return "";
	if (message.role !== "assistant") return readableOf(message);
	return readableOf({ ...message, content: message.content.filter(({ type }) => type !== "thinking") });
}

const newest =
	(show: (message: AgentMessage) => string): Compactor =>
	(entries, { maxBytes }) => {
		const texts = visibleHistory(entries).map(({ message }) => show(message));
		return { text: tailOf(texts.filter(Boolean).join("\n"), maxBytes) };
	};

/** The newest text that fits. */
export const truncate = newest(readableOf);

/** The newest text that fits, once tool results and thinking are taken out. */
export const mask = newest(masked);
