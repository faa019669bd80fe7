import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import {
	digest,
	escapeTags,
	estimateTextTokens,
	type HistoryItem,
	newestNotes,
	redact,
} from "@pi-bellows/compaction-core";
import { formatTokens } from "@pi-bellows/extension-kit/text";
import type { Settings } from "./config.ts";
import { Decline } from "./decline.ts";
import { renderFiles } from "./files.ts";
import { costOf, INTRODUCTION, Level, renderCall, renderText } from "./render.ts";
import { MARK } from "./selection.ts";
import type { Piece } from "./transcript.ts";

/** The history that is compacted, in each form that is needed. */
export interface Span {
	entries: readonly SessionEntry[];
	kept: readonly SessionEntry[];
	items: readonly HistoryItem[];
	pieces: readonly Piece[];
}

/** The verbatim part starts at a message; what is older is folded. */
export interface Fold {
	/** The index of that message. */
	from: number;
	/** The blocks that stand for the folded part. */
	blocks: string[];
	/** The most that the whole output may take. */
	cap: number;
}

/** Past this share of the cap, text and marks would leave scored results no room. */
const TEXT_SHARE = 0.75;
const DIGEST_SHARE = 0.2;
const FILES_SHARE = 0.05;
const LEAST_DIGEST_TOKENS = 200;
/** The lines around the digest. */
const FOLD_FRAME_TOKENS = 80;

const MAX_CAP = 32_000;
const SMALL_CAP = 12_000;

/** How much of all the room the output takes, so that the next compaction is far away. */
export const capOf = (maxTokens: number): number => Math.min(maxTokens, Math.max(maxTokens / 2, SMALL_CAP), MAX_CAP);

/** The parts of the output that no score decides: the summary, the files, what is pinned, the text and the fold. */
export class Layout {
	readonly opening: string[];
	/** The tokens of the opening and of what is pinned. */
	readonly #fixedTokens: number;
	readonly #cap: number;
	readonly #maxTokens: number;
	readonly #span: Span;
	readonly #settings: Settings;
	readonly #blocks = new Map<Piece, string>();

	constructor(span: Span, maxTokens: number, settings: Settings) {
		this.#span = span;
		this.#maxTokens = maxTokens;
		this.#settings = settings;
		const notes = newestNotes([...span.entries, ...span.kept]);
		const summary = notes ? [`# Summary, written earlier by a model\n${escapeTags(redact(notes.text))}\n`] : [];
		const files = renderFiles(span.items, capOf(maxTokens) * FILES_SHARE);
		this.opening = [`${INTRODUCTION}\n`, ...summary, ...files, "# Conversation"];
		const pinned = span.pieces.filter((piece) => this.isPinned(piece)).map((piece) => this.blockOf(piece));
		this.#fixedTokens = [...this.opening, ...pinned].reduce((sum, block) => sum + costOf(block), 0);
		const needed = this.#fixedTokens + FOLD_FRAME_TOKENS;
		if (needed > maxTokens) {
			const what = `the pinned messages${notes ? " and the earlier summary" : ""}`;
			throw new Decline(`${what} take ${formatTokens(needed)} tokens, and only ${formatTokens(maxTokens)} fit`);
		}
		// A threshold is the user's own choice of size.
		const usual = settings.keepThreshold === undefined ? capOf(maxTokens) : maxTokens;
		this.#cap = Math.floor(Math.min(maxTokens, Math.max(usual, needed + usual / 2)));
	}

	isPinned(piece: Piece): boolean {
		const newest = (piece.kind === "call" && piece.result?.index) || piece.index;
		const recent = this.#span.items.length - this.#settings.preserveRecentMessages;
		return piece.index === this.#span.pieces[0]?.index || newest >= recent;
	}

	/** The least that is shown of a piece that is not folded. */
	blockOf(piece: Piece): string {
		let block = this.#blocks.get(piece);
		if (block === undefined) {
			const view = this.isPinned(piece) ? { level: Level.whole, tail: false } : MARK;
			block = piece.kind === "call" ? renderCall(piece, view, this.#settings) : renderText(piece);
			this.#blocks.set(piece, block);
		}
		return block;
	}

	/** The oldest message from which text and marks fit in `tokens`; 0 if all do. */
	#reach(tokens: number): number {
		let left = tokens;
		const overflowing = this.#span.pieces.findLast((piece) => {
			if (!this.isPinned(piece)) left -= costOf(this.blockOf(piece));
			return left < 0;
		});
		return overflowing ? overflowing.index + 1 : 0;
	}

	/**
	 * Decides what to fold.
	 *
	 * @param wanted The size that the output aims for, if the cap allows.
	 * @param verbatimFrom The context holds no older text verbatim. Such text comes back only within that size.
	 * @param bestResult The tokens of the result that Jev ranks first.
	 */
	fold(wanted: number, verbatimFrom: number, bestResult: number): Fold {
		const { entries, kept, items } = this.#span;
		const room = this.#cap - this.#fixedTokens - FOLD_FRAME_TOKENS;
		// A large best result raises the cap. Text gives way to it only where that is not enough, and never by half.
		const extra = Math.min(this.#maxTokens - this.#cap, Math.max(0, bestResult - room * (1 - TEXT_SHARE)));
		const besideBest = room + extra - bestResult;
		const textRoom = Math.min(room * TEXT_SHARE, besideBest >= room / 2 ? besideBest : room);
		const cap = Math.floor(this.#cap + (besideBest >= room / 2 ? extra : 0));

		const aim = Math.max(0, Math.min(wanted, this.#cap) - this.#fixedTokens);
		const floor = this.#reach(aim * TEXT_SHARE) > 0 ? verbatimFrom : 0;
		const overflows = this.#reach(textRoom) > floor;
		const digestTokens = Math.floor((overflows ? room : Math.min(room, aim * 2)) * DIGEST_SHARE);
		let from = overflows || floor > 0 ? Math.max(floor, this.#reach(textRoom - digestTokens)) : 0;
		while (from > 0 && items[from]?.message.role === "toolResult") from++;
		const [oldest, newest] = [items[0], items[from - 1]];
		if (!oldest || !newest) return { from: 0, blocks: [], cap };

		const end = entries.findIndex(({ id }) => id === newest.id) + 1;
		// The summary is carried whole above, so the digest gets none.
		const notes = { text: "", throughId: oldest.id };
		const options = { maxTokens: digestTokens, kept: [...entries.slice(end), ...kept], notes };
		const text = digestTokens >= LEAST_DIGEST_TOKENS ? digest(entries.slice(0, end), options).text : "";
		const heading = `\n# Folded: the oldest ${from} messages [${oldest.id}..${newest.id}]`;
		const fitting = estimateTextTokens(text) <= digestTokens ? text : "";
		return { from, cap, blocks: [heading, fitting, "\n# Conversation, continued"].filter(Boolean) };
	}
}
