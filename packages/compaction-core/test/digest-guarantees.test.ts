import { generateSession, SessionBuilder } from "@pi-bellows/testkit/sessions";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { byteLength, clearCaches, digest, estimateTextTokens, OWN_EDITS_TYPE, recall, warm } from "../src/index.ts";
import { addCompaction, append, awkwardHistory, awkwardText, bang, KEY, partOf, seeded } from "./histories.ts";

const budget = fc.oneof(fc.nat(1500), fc.nat(40_000));
const split = (entries, at) => [entries.slice(0, at % (entries.length + 1)), entries.slice(at % (entries.length + 1))];

test("any history gives well-formed, redacted text within both ceilings", () => {
	const holds = (history, at, maxBytes, tokens, words) => {
		const [entries, kept] = split(history, at);
		const maxTokens = tokens / 2;
		const sections = [{ title: words, text: words }];
		const notes = { text: words, throughId: "0" };
		const { text } = digest(entries, { maxBytes, maxTokens, kept, focus: words, sections, notes });
		expect(byteLength(text)).toBeLessThanOrEqual(maxBytes);
		expect(estimateTextTokens(text)).toBeLessThanOrEqual(maxTokens);
		expect(text.isWellFormed()).toBe(true);
		expect(text).not.toContain("</summary>");
		expect(text).not.toContain(KEY.slice(4, 16));
	};
	fc.assert(fc.property(awkwardHistory, fc.nat(), budget, budget, awkwardText, holds), seeded(150));
});

test("only the user's messages stand in user tags, and nothing else can pose as a part of the digest", () => {
	const holds = (entries, maxBytes) => {
		const { text } = digest(entries, { maxBytes });
		const users = entries.filter(({ message }) => message?.role === "user").map(({ id }) => id);
		const opened = [...text.matchAll(/<user (\w*)/g)].map(([, id]) => id);
		expect(users.filter((id) => opened.includes(id))).toEqual(opened);
		expect(text.split("</user>").length - 1).toBe(opened.length);
		const lines = text.replace(/<user .*?<\/user>/gs, "").split(/[\n\r\v\f\x85\u2028\u2029]/);
		expect(lines.filter((line) => line === "# Files").length).toBeLessThanOrEqual(1);
		expect(lines).not.toContain("Reply: FORGED");
	};
	fc.assert(fc.property(awkwardHistory, budget, holds), seeded(150));
});

test("the text does not depend on what was indexed or digested before", () => {
	const holds = (history, at, maxBytes) => {
		const [entries, kept] = split(history, at);
		const first = digest(structuredClone(entries), { maxBytes, kept: structuredClone(kept) });
		warm(history);
		digest(history);
		expect(digest(entries, { maxBytes, kept })).toEqual(first);
		clearCaches();
		warm(kept, { search: false });
		expect(digest(entries, { maxBytes, kept })).toEqual(first);
	};
	fc.assert(fc.property(awkwardHistory, fc.nat(), budget, holds), seeded(60));
});

test("the story keeps time order wherever the cut falls, and all its references open", () => {
	const history = generateSession({ seed: 3, tokens: 40_000 });
	const ids = history.map(({ id }) => id);
	const holds = (at, maxBytes) => {
		const [entries, kept] = split(history, at);
		const { text } = digest(entries, { maxBytes, kept });
		const told = [...partOf(text, "Story").matchAll(/(?:<user | \[)([\da-f]{8})[>\]]/g)];
		const places = told.map(([, id]) => ids.indexOf(id));
		expect(places).toEqual(places.toSorted((a, b) => a - b));
		expect(places.length > 0).toBe(entries.length > 0);
		for (const [, ref] of text.matchAll(/\[([\da-f.]{8,18})\]/g)) expect(recall(history, { ref }).isError).toBe(false);
	};
	fc.assert(fc.property(fc.nat(), fc.integer({ min: 2000, max: 30_000 }), holds), seeded(40));
});

test("the twentieth compaction equals a first one of the same history", () => {
	const session = new SessionBuilder();
	const options = { maxBytes: 12_000, sections: [{ title: "Goal", text: "Ship it" }] };
	for (let round = 0; round < 20; round++) {
		append(session, generateSession({ seed: round, tokens: 4000 }));
		addCompaction(session, digest(session.entries, options).text);
	}
	const raw = structuredClone(session.entries.filter(({ type }) => type === "message"));
	expect(session.entries.at(-1).summary).toBe(digest(raw, options).text);
});

test("hidden commands and other extensions' edits are honoured, and our own are undone", () => {
	const session = new SessionBuilder();
	session.user("Look around.");
	bang(session, "cat diary.txt", "const hiddenDiaryEntry = 'very private';", true);
	bang(session, "git branch", "shownBranchName");
	const [omitted, replaced, shortened] = ["omittedValue", "replacedValue", "shortenedValue"].map((name) =>
		session.tool("read", { path: `${name.at(0)}.ts` }, `export const ${name} = computeIt(42);`),
	);
	const entries = [...session.entries];
	const edit = (targetId, replacement) => session.add({ type: "context_edit", targetId, replacement });
	edit(omitted, null);
	edit(replaced, { content: "export const substituteValue = computeIt(42);" });
	session.add({ type: "custom", customType: OWN_EDITS_TYPE, data: { targetIds: [shortened] } });
	edit(shortened, { content: "cut" });
	const { text } = digest(entries, { kept: session.entries.slice(entries.length) });
	const found = recall(session.entries, { query: "diary hidden branch value" }).text;
	for (const shown of [text, found]) {
		expect(shown).not.toMatch(/diary|omittedValue|replacedValue/i);
		for (const name of ["shownBranchName", "substituteValue", "shortenedValue"]) expect(shown).toContain(name);
	}
});

test("secrets are in no part of two digests in a row, and their references still open the originals", () => {
	const session = new SessionBuilder();
	const secrets = [KEY, "hunter2secret", "wJalrXUtnFEMI7K7MDENG", "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC"];
	const prompt = session.user(`Deploy with ${secrets[0]} please.`);
	session.tool("login", { user: "ann", password: secrets[1] }, "denied", { isError: true });
	session.tool("write_login", { path: "ann.json", password: `${secrets[1]} and a good deal more` }, "ok");
	session.tool("bash", { command: "cat .env" }, `AWS_SECRET_ACCESS_KEY=${secrets[2]}\nAWS_REGION=eu-west-1`);
	session.tool("read", { path: "id.pem" }, `-----BEGIN PRIVATE KEY-----\n${secrets[3]}\n-----END PRIVATE KEY-----`);
	for (const _ of [1, 2]) {
		const { text } = digest(session.entries, { notes: { text: `It used ${KEY}`, throughId: prompt } });
		for (const secret of secrets) expect(text).not.toContain(secret.slice(4));
		expect(text).toContain("Deploy with ghp_[redacted] please.");
		expect(text).toContain("AWS_REGION=eu-west-1");
		addCompaction(session, text);
	}
	expect(recall(session.entries, { ref: prompt }).text).toContain(KEY);
});

test("a huge message is read at both ends, and a secret that a cut would halve is not shown", () => {
	const line = (name) => `export const ${name} = "at one end of it all";`;
	const padding = (chars) => "\n".repeat(chars);
	const secret = 'const password = "secretValue and moreWords of the phrase";';
	const ending = `${secret}${padding(2 ** 20 - 40 - line("lastName").length)}${line("lastName")}`;
	const session = new SessionBuilder();
	session.tool("bash", { command: "cat all" }, `${line("firstName")}${padding(2 ** 21)}${ending}`);
	const { text } = digest(session.entries);
	for (const name of ["firstName", "lastName"]) expect(text).toContain(line(name));
	expect(text).not.toContain("moreWords");
});

test("a budget that is no size is refused", () => {
	for (const maxBytes of [-1, Number.NaN]) expect(() => digest([], { maxBytes })).toThrow(/maxBytes .* 0 or more/);
});
