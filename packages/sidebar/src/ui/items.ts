import { formatTokens } from "@pi-bellows/extension-kit";
import { typedText } from "../state/prompt-text.ts";
import type { Snapshot } from "../state/snapshot.ts";
import type { ListName } from "../view/list.ts";
import { dollars } from "../view/wording.ts";
import { WORKER_LOOKS } from "../view/workers-panel.ts";

/** An item in full. Its `text` is also what is copied. */
export interface Detail {
	title: string;
	text: string;
}

/** A list as the user browses it. */
export interface Items {
	length: number;
	/** Where browsing starts. */
	start: number;
	/** What tells an item from the others, wherever it moves. */
	keyAt(index: number): string | undefined;
	detailAt(index: number): Detail | undefined;
}

function itemsIn<Item>(
	items: readonly Item[],
	start: number,
	keyOf: (item: Item) => string,
	detailOf: (item: Item, index: number) => Detail,
): Items {
	const at = <Value>(read: (item: Item, index: number) => Value) => {
		return (index: number) => (index in items ? read(items[index] as Item, index) : undefined);
	};
	return { length: items.length, start, keyAt: at(keyOf), detailAt: at(detailOf) };
}

/** The lists, in the order in which Tab visits them. */
export function itemsOf({ prompts, compactedPrompts, workers, files, gitStateOf }: Snapshot): Record<ListName, Items> {
	return {
		messages: itemsIn(
			prompts,
			prompts.length - 1,
			({ id }) => id,
			({ message, timestamp }, index) => {
				const when = new Date(timestamp).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
				const title = `Prompt ${index + 1} · ${when}${index < compactedPrompts ? " · compacted" : ""}`;
				return { title, text: typedText(message) };
			},
		),
		files: itemsIn(
			files,
			0,
			(file) => file,
			(file) => ({ title: `File · ${gitStateOf(file) ?? "no change in git"}`, text: file }),
		),
		workers: itemsIn(
			workers,
			0,
			({ handle }) => handle,
			({ handle, role, status, model, tokens, cost, task, reason, lastAction }) => {
				const facts = [role, model, `${formatTokens(tokens)} tokens`, dollars(cost)].filter(Boolean).join(" · ");
				const lines = [facts, reason && `Reason: ${reason}`, lastAction && `Last action: ${lastAction}`];
				return {
					title: `${handle} · ${WORKER_LOOKS[status].word}`,
					text: `${lines.filter(Boolean).join("\n")}\n\n${task}`,
				};
			},
		),
	};
}
