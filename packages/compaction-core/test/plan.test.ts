import { buildSessionContext } from "@earendil-works/pi-coding-agent";
import {
	ActiveContext,
	byteLength,
	choosePolicy,
	estimateTextTokens,
	estimateTokens,
	excerpt,
	findCut,
	measureContext,
	planReduction,
	shortenedContent,
	visibleHistory,
} from "@pi-bellows/compaction-core";
import { filler, IMAGE, SCRIPTS, SessionBuilder } from "@pi-bellows/testkit/sessions";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";

const settings = { enabled: true, reserveTokens: 16_384, keepRecentTokens: 20_000 };
const policyOf = (window, offers = [], changes = {}) =>
	choosePolicy({ offers, settings: { ...settings, ...changes }, caps: { window }, preambleTokens: 1500 });

const content = fc
	.tuple(fc.constantFrom(3, 200, 3000, 30_000), fc.constantFrom(...SCRIPTS), fc.constantFrom(0, 0, 0, 2))
	.map(([tokens, script, images]) => [
		{ type: "text", text: filler(tokens, { script }) },
		...Array(images).fill(IMAGE),
	]);

/** Sessions that end on a tool batch, as one does when a run asks for its next reply. */
const sessions = fc
	.array(fc.tuple(fc.option(content), fc.array(content, { minLength: 1, maxLength: 4 })), {
		minLength: 1,
		maxLength: 12,
	})
	.map((turns) => {
		const session = new SessionBuilder();
		session.user("Begin");
		for (const [turn, [prompt, results]] of turns.entries()) {
			if (prompt) session.user(prompt);
			const ids = results.map((_, index) => `call_${turn}_${index}`);
			session.assistant(ids.map((id) => ({ type: "toolCall", id, name: "read", arguments: { path: id } })));
			for (const [index, id] of ids.entries()) session.result(id, "read", results[index]);
		}
		return session;
	});

describe("the estimate", () => {
	test("knows scripts", () => {
		expect(["abcdefgh", "привет", "压缩会话历史", "สวัสดี"].map(estimateTextTokens)).toEqual([2, 4, 6, 6]);
	});

	test("counts an image as 1,200 tokens whatever its bytes, and details as nothing", () => {
		const screenshot = { ...IMAGE, data: "A".repeat(1_400_000) };
		const details = { log: "x".repeat(716_624) };
		expect(estimateTokens({ role: "toolResult", content: Array(3).fill(screenshot), details })).toBe(3604);
	});

	test("starts from the last usage, with cached tokens, until an edit makes that stale", () => {
		const session = new SessionBuilder();
		const prompt = session.user("x".repeat(400));
		session.assistant("ok", { usage: { input: 10, output: 5, cacheRead: 9000, cacheWrite: 0 } });
		session.user("y".repeat(400));
		const measure = () => measureContext(new ActiveContext(session.entries), { preambleTokens: 1000, scale: 1 }).tokens;
		expect(measure()).toBe(9015 + 104);
		session.add({ type: "context_edit", targetId: prompt, replacement: null });
		expect(measure()).toBe(1000 + 5 + 104);
	});
});

test("parallel calls with the same id keep a result each, and only one more is an orphan", () => {
	const session = new SessionBuilder();
	session.user("Read both");
	session.assistant(["a", "b"].map((path) => ({ type: "toolCall", id: "", name: "read", arguments: { path } })));
	for (const text of ["first", "second", "third"]) {
		session.add({
			type: "message",
			message: { role: "toolResult", toolCallId: "", content: [{ type: "text", text }] },
		});
	}
	expect(new ActiveContext(session.entries).orphans.map(({ message }) => message.content[0].text)).toEqual(["third"]);
});

describe("the limit", () => {
	const offer = (source, tokens, more) => ({ source, tokens, ...more });

	test.each([
		["the lowest default wins", [offer("a", 150_000), offer("b", 140_000)], "b"],
		["a configured one beats a lower default", [offer("a", 150_000, { configured: true }), offer("b", 1000)], "a"],
		["Pi's threshold is a net", [offer("a", 199_000, { configured: true })], "Pi's threshold"],
	])("%s, in any order", (_rule, offers, winner) => {
		expect([offers, offers.toReversed()].map((list) => policyOf(200_000, list).limit.source)).toEqual([winner, winner]);
	});

	test("only an offer that asks for it acts while Pi's compaction is off", () => {
		const isAutomatic = (more) => policyOf(200_000, [offer("a", 1000, more)], { enabled: false }).automatic;
		expect([isAutomatic({ configured: true }), isAutomatic({ evenIfDisabled: true })]).toEqual([false, true]);
	});
});

test("a cut keeps no more than it may, and never parts a call from its result", () => {
	const property = fc.property(sessions, fc.nat(60_000), ({ entries }, keepTokens) => {
		const items = visibleHistory(entries);
		const tail = items.slice(findCut(items, keepTokens));
		expect(tail[0]?.message.role).not.toBe("toolResult");
		expect(tail.reduce((sum, { message }) => sum + estimateTokens(message), 0)).toBeLessThanOrEqual(keepTokens);
	});
	fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a plan ends under 60% of the limit, and edits no assistant message", () => {
	const property = fc.property(sessions, fc.constantFrom(32_000, 64_000, 200_000), ({ entries }, window) => {
		const [context, policy] = [new ActiveContext(entries), policyOf(window)];
		fc.pre(context.size.tokens > policy.limit.tokens);
		const { span, tail, shortenings, keptTokens } = planReduction(context, policy, { limit: policy.limit });
		expect(policy.preambleTokens + (span?.maxTokens ?? 0) + keptTokens).toBeLessThanOrEqual(0.6 * policy.limit.tokens);
		expect([...(span?.folded ?? []), ...tail]).toEqual(context.items);
		for (const shortening of shortenings) {
			const { message } = tail.find(({ id }) => id === shortening.id);
			expect(message.role).not.toBe("assistant");
			expect(JSON.stringify(shortenedContent(message, shortening))).toContain(shortening.id);
		}
	});
	fc.assert(property, { seed: 2, numRuns: 60 });
});

test("the context, followed entry by entry through a compaction and an edit, is the one that Pi builds", () => {
	const property = fc.property(sessions, fc.nat(), (session, choice) => {
		const starts = session.entries.filter(({ message }) => message.role !== "toolResult");
		const firstKeptEntryId = starts[choice % starts.length].id;
		const targetId = session.entries.at(-1).id;
		session.add({ type: "compaction", summary: "Earlier", firstKeptEntryId, tokensBefore: 1 });
		session.add({ type: "context_edit", targetId, replacement: { content: [{ type: "text", text: "edited" }] } });
		session.user("Next");
		const context = new ActiveContext();
		for (const entry of session.entries) context.append([entry]);
		expect(context.items.map(({ message }) => message)).toEqual(buildSessionContext(session.entries).messages.slice(1));
	});
	fc.assert(property, { seed: 3, numRuns: 30 });
});

test("an excerpt is within its bytes, and never holds half a character", () => {
	const property = fc.property(fc.string({ unit: "grapheme", maxLength: 60 }), fc.nat(120), (text, maxBytes) => {
		const short = excerpt(`😀${text}😀`, maxBytes);
		expect(byteLength(short)).toBeLessThanOrEqual(maxBytes);
		expect(short.isWellFormed() && (text.includes("\ufffd") || !short.includes("\ufffd"))).toBe(true);
	});
	fc.assert(property, { seed: 4, numRuns: 500 });
});
