import { DATA_MARK } from "../escape.ts";
import { isFailedAttempt } from "../message.ts";
import { byteLength } from "../text.ts";
import { abridge } from "./abridge.ts";
import { oneLine } from "./action.ts";
import type { Lines } from "./actions.ts";
import type { Analysis } from "./analysis.ts";
import type { Step, Turn } from "./timeline.ts";

type Kind = "reply" | "remark" | "report";

interface Candidate {
	step: Step;
	kind: Kind;
	text: string;
	bytes: number;
	weight: number;
}

const WEIGHTS = { reply: 1, remark: 0.3, report: 0.7 };
const LEAST_BYTES = { reply: 56, remark: 110, report: 200 };
const SHORTEST_REMARK = 90;
const SHORTEST_REPORT = 300;
const MOST_BYTES = 8192;
// A last sentence that ends in a colon only announces the call after it.
const ANNOUNCEMENT = /(?:^|(?<=[.!?。]\s|\n))(?:[^.!?。\n]|\.(?=\S)){0,300}[:：]$/;

function tighten(step: Step, kind: Kind): string {
	const text = abridge(step.analysis.text, MOST_BYTES * 2);
	const start = Math.max(0, text.length - 320);
	const said = kind === "remark" ? text.slice(0, start) + text.slice(start).replace(ANNOUNCEMENT, "") : text;
	const lines = said.split(/[\r\n]+/).filter((line) => /[^\s`|:=─-]/.test(line));
	return lines.map((line) => line.trim()).join(kind === "report" ? `\n${DATA_MARK}` : "\n ");
}

const tightened = new WeakMap<Analysis, { text: string; bytes: number }>();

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
	return action?.kind === "other" && !failed && analysis.bytes >= SHORTEST_REPORT ? "report" : undefined;
}

function lineOf({ step, kind, text }: Candidate, maxBytes: number): string {
	const words = abridge(text, maxBytes);
	if (kind !== "report") return `${kind === "reply" ? "Reply" : "Said"}: ${words}\n`;
	const { message, action, id } = step;
	const origin = action?.label ?? oneLine(message.role === "custom" ? message.customType : message.role).slice(0, 64);
	return `- ${origin} [${id}]\n${DATA_MARK}${words}\n`;
}

/**
 * Shares `maxBytes` among what was concluded: replies, reasons given between calls, and reports that came as tool
 * output or from an extension. Newer ones get more.
 */
export function fitReplies(turns: readonly Turn[], recency: (step: Step) => number, maxBytes: number): Lines {
	const candidates: Candidate[] = [];
	for (const turn of turns) {
		for (const step of turn.steps) {
			const kind = kindOf(step);
			if (!kind) continue;
			let tight = tightened.get(step.analysis);
			if (!tight) {
				const text = tighten(step, kind);
				tight = { text, bytes: Math.min(MOST_BYTES, byteLength(text)) };
				tightened.set(step.analysis, tight);
			}
			if (kind === "remark" && tight.bytes < SHORTEST_REMARK) continue;
			candidates.push({ step, kind, text: tight.text, bytes: tight.bytes, weight: WEIGHTS[kind] * recency(step) });
		}
	}
	const allowance = ({ kind, bytes, weight }: Candidate, level: number): number => {
		const offered = Math.floor(level * weight);
		// A reply is what shows a request to be finished, so it gets its first words before anything gets more.
		const floor = LEAST_BYTES[kind];
		if (offered < (kind === "reply" ? floor / 8 : floor)) return 0;
		return Math.min(bytes, Math.max(floor, offered));
	};
	const costAt = (level: number): number => {
		let cost = 0;
		for (const candidate of candidates) {
			const bytes = allowance(candidate, level);
			if (bytes > 0) cost += bytes + (candidate.kind === "report" ? 96 : 8);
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
