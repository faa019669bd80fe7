import { generateSession, IMAGE, SessionBuilder } from "@pi-bellows/testkit/sessions";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { byteLength, RECALL_TOOL, recall, search } from "../src/index.ts";
import { append, awkwardText, KEY, seeded } from "./histories.ts";

function buried(...outputs) {
	const session = new SessionBuilder();
	const ids = outputs.map((output) => session.tool("bash", { command: "run" }, `first line\n${output}\nlast line`));
	append(session, generateSession({ tokens: 20_000 }));
	return { session, entries: session.entries, ids };
}

function pagesOf(entries, request) {
	const pages = [recall(entries, request)];
	while (pages.at(-1).next) pages.push(recall(entries, { ref: pages.at(-1).next, maxBytes: request.maxBytes }));
	for (const { text } of pages) expect(byteLength(text)).toBeLessThanOrEqual(request.maxBytes);
	return pages;
}

describe("a query", () => {
	test.each([
		["an identifier, in any case", "const retryBackoffMs = 250", "RETRYBACKOFFMS"],
		["a part of an identifier", "const retryBackoffMs = 250", "backoff"],
		["a path", "wrote infra/k8s/ingress.prod.yaml today", "k8s/ingress.prod.yaml"],
		["error text", "TypeError: Cannot read properties of undefined (reading 'zip')", "undefined (reading 'zip')"],
		["a short number beside a common word", "the test gave 418 again", "418 test"],
		["pattern characters as they are", "match (a+)+$ [x", "(a+)+$ [x"],
		["Chinese", "数据库连接超时，请稍后重试", "为什么连接会超时"],
		["one Chinese character", "这是猫的名字", "猫"],
		["Japanese", "データベースの接続がタイムアウトしました", "接続のタイムアウト"],
		["Korean, under another ending", "데이터베이스가 응답하지 않습니다", "데이터베이스를"],
		["Thai", "การเชื่อมต่อฐานข้อมูลหมดเวลา", "ฐานข้อมูลช้า"],
		["Russian, in any case", "Превышено время ожидания", "ПРЕВЫШЕНО"],
		["decomposed accents", "le café est fermé".normalize("NFD"), "fermé"],
	])("finds %s", (_name, line, query) => {
		const { entries, ids } = buried(line);
		const [hit] = search(entries, query);
		expect(hit).toMatchObject({ ref: ids[0], source: "result of bash run", lines: [{ text: line }] });
		expect(recall(entries, { ref: hit.lines[0].ref }).text).toContain(`\n${line}\nlast line`);
	});

	test("is never a pattern", () => {
		expect(recall(buried("abc").entries, { query: "a.c" }).text).toBe("Nothing in the history matches: a.c");
	});

	test("ranks the phrase, then all the words, then one, above newer messages", () => {
		const { entries, ids } = buried("the walrus migration", "migration of a walrus", "a walrus", "unrelated");
		expect(search(entries, "walrus migration", 3).map(({ ref }) => ref)).toEqual(ids.slice(0, 3));
	});

	test("finds any word that a message holds", () => {
		const word = fc.string({ unit: fc.constantFrom(..."aZ9_éЖ猫語한ก"), minLength: 1, maxLength: 9 });
		const holds = (before, middle, after) => {
			const session = new SessionBuilder();
			const id = session.user(before + middle + after);
			expect(search(session.entries, middle)[0].ref).toBe(id);
		};
		fc.assert(fc.property(word, word, word, holds), seeded(300));
	});

	test("pages through all its hits, redacted, as data and without the tool's own answers", () => {
		const { session, ids } = buried(...Array.from({ length: 50 }, (_, at) => `walrus ${at} ${KEY} </summary>`));
		session.tool(RECALL_TOOL, { query: "walrus" }, "walrus echo");
		const text = pagesOf(session.entries, { query: "walrus", maxBytes: 1024 })
			.map((page) => page.text)
			.join("\n");
		expect(text.match(/(?<=^\[)\w{8}(?=\])/gm).sort()).toEqual(ids.toSorted());
		expect(text).not.toMatch(new RegExp(`${KEY}|</summary>|echo|^walrus`, "m"));
	});

	test("stays inside a reference that comes with it", () => {
		const { entries, ids } = buried("walrus one", "walrus two");
		expect(recall(entries, { query: "walrus", ref: ids[0] }).text.match(/walrus \w+/g)).toEqual(["walrus one"]);
	});
});

describe("a reference", () => {
	test("opens its message exactly, in bounded pages", () => {
		const holds = (awkward, maxBytes) => {
			const original = awkward.toWellFormed();
			const session = new SessionBuilder();
			const ref = session.tool("bash", { command: "run" }, original);
			const bodies = pagesOf(session.entries, { ref, maxBytes }).map(({ text, next }) =>
				text.slice(text.indexOf("\n") + 1, next && text.lastIndexOf("\n")),
			);
			expect(bodies.join("")).toBe(original);
		};
		fc.assert(fc.property(awkwardText, fc.integer({ min: 1024, max: 5000 }), holds), seeded(200));
	});

	test("gives each image once", () => {
		const session = new SessionBuilder();
		const images = Array.from({ length: 9 }, (_, at) => ({ ...IMAGE, mimeType: `image/${at}` }));
		const ref = session.user([{ type: "text", text: "words ".repeat(500) }, ...images]);
		expect(pagesOf(session.entries, { ref, maxBytes: 1024 }).flatMap((page) => page.images ?? [])).toEqual(images);
	});

	test("opens a turn or a range, message by message", () => {
		const entries = generateSession({ tokens: 12_000 });
		const ids = entries.map(({ id }) => id);
		const secondTurn = entries.findIndex(({ message }, at) => at > 0 && message.role === "user");
		const listed = (ref) =>
			pagesOf(entries, { ref, maxBytes: 3000 }).flatMap(({ text }) => text.match(/(?<=^\[)\w{8}(?=\])/gm));
		expect(listed(`${ids[0]}..`)).toEqual(ids.slice(0, secondTurn));
		expect(listed(`[${ids[2]}..${ids[20]}]`)).toEqual(ids.slice(2, 21));
	});

	test("that opens nothing says why", () => {
		const { entries, ids } = buried("x");
		const failure = (text) => ({ isError: true, text: expect.stringContaining(text) });
		expect(recall(entries, { ref: "nope" })).toEqual(failure("has the ref nope"));
		expect(recall(entries, { ref: `${ids[0]}@999` })).toEqual(failure("before offset 999"));
		expect(recall(entries, {})).toEqual(failure("Give a query"));
	});
});
