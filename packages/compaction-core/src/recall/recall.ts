import type { ImageContent } from "@earendil-works/pi-ai";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { asData } from "../escape.ts";
import { type HistoryItem, visibleHistory } from "../history.ts";
import { blocksOf } from "../message.ts";
import { byteLength, excerpt, headOf } from "../text.ts";
import { originalOf } from "./original.ts";
import { hitsOf, type SearchHit } from "./search.ts";
import { sourceOf } from "./source.ts";

/** What to recall. With both `query` and `ref`, the search stays inside that reference. */
export interface RecallRequest {
	/** Plain words to search for. */
	query?: string;
	/** An entry id, a range `first..last`, `first..` for the rest of its turn, or any reference that a digest or an earlier answer printed. */
	ref?: string;
	/**
	 * The size of one page. Below 1 KiB, it counts as 1 KiB.
	 * @default 16384
	 */
	maxBytes?: number;
}

/** One page of an answer. */
export interface RecallResult {
	text: string;
	isError: boolean;
	/** The images of an opened message, up to four a page. */
	images?: ImageContent[];
	/** The reference of the next page, which `text` also ends with. */
	next?: string;
}

/** The items from `first` to `last`, from an offset on. */
interface Place {
	name: string;
	first: number;
	last: number;
	offset: number;
}

const PAGE_BYTES = 16 * 1024;
const LEAST_PAGE_BYTES = 1024;
const IMAGES_PER_PAGE = 4;
const HITS_PER_PAGE = 20;
const RANGE_MESSAGE_BYTES = 1200;
const QUERY_PAGE = /^\?(\d+):(\S*):(.+)$/s;

const failure = (text: string): RecallResult => ({ text, isError: true });
const footer = (next: string): string => `\n[More: ref ${next}]`;
const page = (text: string, next?: string): RecallResult =>
	next ? { text: text + footer(next), isError: false, next } : { text, isError: false };

function locate(items: readonly HistoryItem[], ref: string): Place | undefined {
	const indexOf = (id: string): number => items.findIndex((item) => item.id === id);
	const [, name = ref, offset = "0"] = indexOf(ref) < 0 ? (/^(.+)@(\d+)$/.exec(ref) ?? []) : [];
	if (name.endsWith("..") && indexOf(name.slice(0, -2)) >= 0) {
		const first = indexOf(name.slice(0, -2));
		const next = items.findIndex(({ message }, index) => index > first && message.role === "user");
		return { name, first, last: (next < 0 ? items.length : next) - 1, offset: 0 };
	}
	const ends = indexOf(name) < 0 ? name.split("..").map(indexOf) : [indexOf(name)];
	if (ends.length > 2 || ends.includes(-1)) return undefined;
	return { name, first: Math.min(...ends), last: Math.max(...ends), offset: Number(offset) };
}

/** Past the end of the text, an offset counts the images that earlier pages showed. */
function openMessage(items: readonly HistoryItem[], { first, offset }: Place, maxBytes: number): RecallResult {
	const { id, message } = items[first] as HistoryItem;
	const original = originalOf(message);
	const images = blocksOf(message).filter((block) => block.type === "image");
	if (offset > 0 && offset >= original.length + images.length) {
		return failure(`Message ${id} ends at ${original.length}, before offset ${offset}.`);
	}
	const header = `[${id}] ${sourceOf(items, first)}${offset ? `, from ${offset} of ${original.length}` : ""}\n`;
	const room = maxBytes - byteLength(header + footer(`${id}@${original.length + images.length}`));
	const body = headOf(original.slice(offset), room);
	const end = offset + body.length;
	const shown = offset === 0 || offset > original.length ? Math.max(0, offset - original.length) : images.length;
	const more = images.length > (offset > original.length ? shown : 0) + IMAGES_PER_PAGE;
	const next = end < original.length ? end : more ? Math.max(end, original.length) + IMAGES_PER_PAGE : undefined;
	const result = page(header + body, next === undefined ? undefined : `${id}@${next}`);
	return shown < images.length ? { ...result, images: images.slice(shown, shown + IMAGES_PER_PAGE) } : result;
}

/** Lists a range message by message. A long one shows its head and tail, and opens whole under its own id. */
function openRange(items: readonly HistoryItem[], { first, last }: Place, maxBytes: number): RecallResult {
	const restFrom = (index: number): string => `${items[index]?.id}..${items[last]?.id}`;
	let text = "";
	for (let index = first; index <= last; index++) {
		const { id, message } = items[index] as HistoryItem;
		const header = `[${id}] ${sourceOf(items, index)}\n`;
		const room = maxBytes - byteLength(header + footer(restFrom(index + 1))) - 16;
		const isOutput = message.role !== "user" && message.role !== "assistant";
		const original = isOutput ? asData(excerpt(originalOf(message), maxBytes)) : originalOf(message);
		const cap = message.role === "user" ? room : Math.min(room, RANGE_MESSAGE_BYTES * (isOutput ? 1 : 3));
		const body = excerpt(original, cap, ` … [ref ${id} opens all of it] … `);
		if (text && byteLength(text + body) > room) return page(text, restFrom(index));
		text += `${header}${body}\n`;
	}
	return page(text);
}

function hitText({ ref, source, lines }: SearchHit): string {
	const rows = lines.map((line) => `${asData(line.text)}${line.ref === ref ? "" : ` [${line.ref}]`}\n`);
	return `[${ref}] ${source}\n${rows.join("")}`;
}

function find(items: readonly HistoryItem[], query: string, scope: string, skip: number, max: number): RecallResult {
	const words = headOf(query.replace(/\s+/g, " "), Math.min(1000, max / 4));
	const nextAfter = (count: number): string => `?${skip + count}:${scope}:${words}`;
	const room = max - byteLength(footer(nextAfter(HITS_PER_PAGE)));
	let text = "Best matches first. Open any [ref] to read on.\n";
	let count = 0;
	for (const hit of hitsOf(items, words).drop(skip)) {
		const longer = text + hitText(hit);
		if (count === HITS_PER_PAGE || (count > 0 && byteLength(longer) > room)) return page(text, nextAfter(count));
		text = headOf(longer, room);
		count++;
	}
	return page(count > 0 ? text : `Nothing ${skip ? "more " : ""}in the history matches: ${words}`);
}

/**
 * Answers `fast_recall`: searches a branch's raw history, or opens a reference. An opened message is exact and not
 * redacted. Every page is bounded, and ends with the reference of the next if there is one.
 */
export function recall(branch: readonly SessionEntry[], request: RecallRequest): RecallResult {
	const maxBytes = Math.max(LEAST_PAGE_BYTES, request.maxBytes || PAGE_BYTES);
	const given = request.ref?.trim().replace(/^\[(.*)\]$/, "$1") ?? "";
	const [, skip = "0", ref = given, query = request.query?.trim()] = QUERY_PAGE.exec(given) ?? [];
	const items = visibleHistory(branch);
	if (!ref) {
		return query
			? find(items, query, "", Number(skip), maxBytes)
			: failure("Give a query to search, or a ref to open.");
	}
	const place = locate(items, ref);
	if (!place) return failure(`No message on this branch has the ref ${headOf(ref, 100)}. Search with a query instead.`);
	if (query) return find(items.slice(place.first, place.last + 1), query, place.name, Number(skip), maxBytes);
	return place.first === place.last ? openMessage(items, place, maxBytes) : openRange(items, place, maxBytes);
}
