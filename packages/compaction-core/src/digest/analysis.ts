import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ToolCall } from "@earendil-works/pi-ai";
import { createCache, remember } from "../cache.ts";
import { inputsOf, isPrivateKey, RECALL_TOOL } from "../calls.ts";
import { escapeTags, sanitise } from "../escape.ts";
import type { HistoryItem } from "../history.ts";
import { blocksOf, isFailedAttempt, textOf } from "../message.ts";
import { byteLength, withoutEscapes } from "../text.ts";
import { type Action, actionOf } from "./action.ts";
import { countTerms, type Rows, scan } from "./scan.ts";

/**
 * Who produced a passage: the `user`, the assistant in `prose`, in a call's `argument` or in what it `wrote` to a
 * file, or a tool as `output`. A passage that is `unshown`, such as replaced code, only tells which terms matter.
 */
export type Voice = "user" | "prose" | "thinking" | "argument" | "wrote" | "output" | "unshown";

/** A text and its terms. Unless it is `unshown`, it is redacted and escaped. */
export interface Passage {
	voice: Voice;
	text: string;
	rows: Rows;
	action?: Action;
}

/** What a digest needs of one message. It depends on nothing else, so it is worked out once. */
export interface Analysis {
	/** The message's own words or output, redacted and escaped. Unless that changed it, it is the history's string. */
	text: string;
	bytes: number;
	/** A skill that Pi expanded into a user's message. It is not part of `text`. */
	skill?: { path: string; text: string };
	actions: Action[];
	passages: Passage[];
	/** How many terms their rows hold. */
	terms: number;
}

/** A user's message up to this long was probably typed, and is kept whole before any paste. */
export const TYPED_CHARS = 2048;

const SKILL = /^<skill name="([^"\n]+)" location="([^"\n]+)">\n/;
const SKILL_END = "\n</skill>";
const REPLACED_KEY = /(?:^|\.)old/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: controls are what it removes
const CONTROLS = /[\0-\x08\v\f\x0e-\x1f\x85\u2028\u2029]/g;

const END_CHARS = 2 ** 20;
// Longer than any secret, so that one cut in half goes with the margin.
const MARGIN_CHARS = 2 ** 14;

/** Redacts and escapes a text. Of a huge one it keeps the two ends, so that no message makes a compaction wait. */
function safeEnds(text: string, make: (part: string) => string = sanitise): string {
	if (text.length <= END_CHARS * 2) return make(text);
	const head = make(text.slice(0, END_CHARS)).slice(0, -MARGIN_CHARS);
	return escapeTags(`${head}\n[…]\n${make(text.slice(-END_CHARS)).slice(MARGIN_CHARS)}`);
}

const clean = (text: string): string => safeEnds(text, (part) => sanitise(withoutEscapes(part).replace(CONTROLS, " ")));

const passageOf = (voice: Voice, text: string, action?: Action): Passage => ({ voice, text, rows: scan(text), action });

function passagesOfCall(call: ToolCall, action: Action): Passage[] {
	const values = inputsOf(call.arguments);
	const paths = action.use && new Set(action.use.paths);
	const isChange = action.use?.kind === "change";
	return values.map(([key, value]) => {
		if (REPLACED_KEY.test(key) || isPrivateKey(key) || paths?.has(value) || call.name === RECALL_TOOL) {
			return passageOf("unshown", value, action);
		}
		// The key goes along, since it may be what shows the value to be a secret.
		const label = value === action.command || value.includes("\n") ? "" : `${key}: `;
		const whole = clean(label + value);
		const lead = isChange ? label : action.prelude;
		const text = whole.startsWith(lead) ? whole.slice(lead.length) : whole;
		return passageOf(isChange ? "wrote" : "argument", text, action);
	});
}

function userWords(message: AgentMessage): Pick<Analysis, "text" | "skill"> {
	const images = blocksOf(message).filter(({ type }) => type === "image").length;
	const text = safeEnds(textOf(message)).trim() + (images ? ` [${images} image${images > 1 ? "s" : ""}]` : "");
	const [opening, name, path = ""] = SKILL.exec(text) ?? [];
	const end = opening && text.length > TYPED_CHARS ? text.indexOf(SKILL_END) : -1;
	if (end < 0) return { text };
	const rest = text.slice(end + SKILL_END.length).trim();
	return { text: `/skill:${name} ${rest}`.trim(), skill: { path, text: text.slice(opening?.length, end) } };
}

function analyse(message: AgentMessage): Analysis {
	const { role } = message;
	const own = role === "bashExecution" ? String(message.output ?? "") : textOf(message);
	const { text, skill } = role === "user" ? userWords(message) : { text: clean(own).trim(), skill: undefined };
	const isEcho = isFailedAttempt(message) || (role === "toolResult" && message.toolName === RECALL_TOOL);
	const voice = isEcho ? "unshown" : role === "user" ? "user" : role === "assistant" ? "prose" : "output";
	const passages: Passage[] = [passageOf(voice, text)];
	const actions: Action[] = [];
	if (role === "bashExecution") actions.push(actionOf({ id: "", name: "", arguments: { command: message.command } }));
	for (const block of isEcho ? [] : blocksOf(message)) {
		if (block.type === "thinking") passages.push(passageOf("thinking", clean(block.thinking ?? "")));
		if (block.type !== "toolCall") continue;
		const action = actionOf(block);
		actions.push(action);
		for (const passage of passagesOfCall(block, action)) passages.push(passage);
	}
	const withTerms = passages.filter(({ rows }) => rows.length > 0);
	const terms = withTerms.reduce((sum, { rows }) => sum + countTerms(rows), 0);
	return { text, bytes: byteLength(text), skill, actions, passages: withTerms, terms };
}

const analyses = createCache<HistoryItem, Analysis>();

/** The analysis of a message, from the cache if the message was seen before. */
export const analysisOf = (item: HistoryItem): Analysis => remember(analyses.values, item, () => analyse(item.message));
