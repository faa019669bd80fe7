import { createCache, remember } from "../cache.ts";
import { DATA_MARK } from "../escape.ts";
import { isFailedAttempt } from "../message.ts";
import { byteLength } from "../text.ts";
import { abridge, clip } from "./abridge.ts";
import { oneLine } from "./action.ts";
import type { Lines } from "./actions.ts";
import type { Analysis } from "./analysis.ts";
import { extract, type Piece } from "./extract.ts";
import { rankReply } from "./ranking.ts";
import type { Step, Turn } from "./timeline.ts";

type Kind = "reply" | "remark" | "report";

/** A message's words without blank lines, rules or indentation. */
interface Words {
	text: string;
	bytes: number;
}

interface Candidate {
	step: Step;
	kind: Kind;
	words: Words;
	weight: number;
}

const WEIGHTS = { reply: 1, remark: 0.45, report: 0.45 };
// A reply tends to repeat what was said on the way to it.
const SUMMED_UP_WEIGHT = 0.6;
const LEAST_BYTES = { reply: 80, remark: 170, report: 240 };
const SHORTEST_REMARK = 90;
const SHORTEST_REPORT = 300;
const MOST_BYTES = 16384;
// A longer text has more to say, but not in proportion.
const LENGTH_POWER = 0.3;
const FRAME_BYTES = { reply: 19, remark: 8, report: 96 };
// A last sentence that ends in a colon only announces the call after it.
const ANNOUNCEMENT = /(?:^|(?<=[.!?。]\s|\n))(?:[^.!?。\n]|\.(?=\S)){0,300}[:：]$/;

function tighten(step: Step, kind: Kind): Words {
	const text = abridge(step.analysis.text, MOST_BYTES);
	const start = Math.max(0, text.length - 320);
	const said = kind === "remark" ? text.slice(0, start) + text.slice(start).replace(ANNOUNCEMENT, "") : text;
	const lines = said.split(/[\r\n]+/).filter((line) => /[^\s|:=─-]/.test(line));
	const tight = lines.map((line) => line.trim()).join(kind === "report" ? `\n${DATA_MARK}` : "\n ");
	return { text: tight, bytes: byteLength(tight) };
}

const tightened = createCache<Analysis, Words>();
const rankings = createCache<Words, Piece[]>();

/** Whether this is a reply that ended its run. */
export const isReply = ({ message, analysis }: Step): boolean =>
	message.role === "assistant" && analysis.actions.length === 0 && analysis.bytes > 0 && !isFailedAttempt(message);

function kindOf(step: Step): Kind | undefined {
	const { message, analysis, action, failed } = step;
	if (message.role === "assistant") {
		if (isReply(step)) return "reply";
		return analysis.bytes >= SHORTEST_REMARK && !isFailedAttempt(message) ? "remark" : undefined;
	}
	if (message.role !== "toolResult") return message.role === "bashExecution" || !analysis.bytes ? undefined : "report";
	const isProse = analysis.bytes >= SHORTEST_REPORT && !/^[{[]\s*["{]/.test(analysis.text);
	return action?.kind === "other" && !failed && isProse ? "report" : undefined;
}

function lineOf({ step, kind, words }: Candidate, maxBytes: number): string {
	const { message, action, id } = step;
	const text =
		words.bytes <= maxBytes
			? words.text
			: extract(
					words.text,
					remember(rankings.values, words, () => rankReply(words.text)),
					maxBytes,
				);
	if (kind === "remark") return `Said: ${text}\n`;
	if (kind === "reply") return `Reply${words.bytes > maxBytes * 2 ? ` [${id}]` : ""}: ${text}\n`;
	const origin =
		action?.label ?? clip(oneLine(String((message.role === "custom" && message.customType) || message.role)), 64);
	return `- ${origin} [${id}]\n${DATA_MARK}${text}\n`;
}

/**
 * Shares `maxBytes` among what was concluded: replies, reasons given between calls, and reports that came as tool
 * output or from an extension. Newer ones get more.
 */
export function fitReplies(turns: readonly Turn[], recency: (step: Step) => number, maxBytes: number): Lines {
	const candidates: Candidate[] = [];
	const laterReports = new Map<string | undefined, number>();
	for (const turn of turns.toReversed()) {
		let isAnswered = false;
		for (const step of turn.steps.toReversed()) {
			const kind = kindOf(step);
			if (!kind) continue;
			const words = remember(tightened.values, step.analysis, () => tighten(step, kind));
			if (kind === "remark" && words.bytes < SHORTEST_REMARK) continue;
			// A tool that reports again and again gives pages, and not verdicts.
			const later = kind === "report" ? (laterReports.get(step.action?.tool) ?? 0) : 0;
			if (kind === "report") laterReports.set(step.action?.tool, later + 1);
			const weight = (WEIGHTS[kind] * recency(step) * (words.bytes / 1000) ** LENGTH_POWER) / Math.sqrt(1 + later);
			candidates.push({
				step,
				kind,
				words,
				weight: kind === "remark" && isAnswered ? weight * SUMMED_UP_WEIGHT : weight,
			});
			isAnswered ||= kind === "reply";
		}
	}
	const allowance = ({ kind, words: { bytes }, weight }: Candidate, level: number): number => {
		const offered = Math.floor(level * weight);
		// A reply is what shows a request to be finished, so it gets its first words before anything gets more.
		const floor = Math.min(bytes, LEAST_BYTES[kind]);
		if (offered < (kind === "reply" ? floor / 8 : floor / 2)) return 0;
		return Math.min(bytes, Math.max(floor, offered));
	};
	const costAt = (level: number): number => {
		let cost = 0;
		for (const candidate of candidates) {
			const bytes = allowance(candidate, level);
			if (bytes > 0) cost += bytes + FRAME_BYTES[candidate.kind];
		}
		return cost;
	};
	let level = 0;
	for (let step = 2 ** 16; step >= 1; step /= 2) if (costAt(level + step) <= maxBytes) level += step;
	const lines: Lines = new Map();
	for (const candidate of candidates) {
		const bytes = allowance(candidate, level);
		if (bytes > 0) lines.set(candidate.step, lineOf(candidate, bytes));
	}
	return lines;
}
