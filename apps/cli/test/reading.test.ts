import { mkdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SessionManager } from "@earendil-works/pi-coding-agent";
import { createLab, generateSession, SessionBuilder, sessionText } from "@pi-bellows/testkit";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { MAX_FILE_MIB, readSession } from "../src/sessions/read.ts";

const lab = await createLab();
afterAll(() => lab[Symbol.asyncDispose]());

const entries = generateSession({ tokens: 3000 });
const clean = sessionText(entries, lab.cwd);
const lines = clean.trimEnd().split("\n");
const read = (content) => readSession(lab.write("session.jsonl", content));
const jsonl = (values) => values.map((value) => JSON.stringify(value)).join("\n");

test.each([
	["a byte order mark", `\ufeff${clean}`],
	["CRLF", clean.replaceAll("\n", "\r\n")],
	["blank lines", `\n \n${lines.join("\n\n")}\n\n`],
	["no last line break", clean.trimEnd()],
])("a file with %s reads as a clean one", async (_name, content) => {
	expect(await read(content)).toMatchObject({ branch: entries, warnings: [] });
});

test("torn and damaged lines are named, and the rest is read", async () => {
	const damaged = JSON.stringify({ ...entries[3], message: null });
	const { branch, warnings } = await read(
		[
			...lines.with(4, damaged).with(5, JSON.stringify({ ...entries[4], type: "Message" })),
			"42",
			lines[1].slice(0, 30),
		].join("\n"),
	);
	expect(branch.map(({ id }) => id)).toEqual(entries.map(({ id }) => id));
	expect(warnings).toEqual([
		expect.stringContaining(`skipped lines ${lines.length + 1}, ${lines.length + 2}: torn`),
		expect.stringContaining("skipped lines 5, 6: an unknown type"),
	]);
	expect(await read(`# a comment\n${clean}`)).toMatchObject({
		branch: entries,
		warnings: [expect.stringContaining("line 1")],
	});

	const cutOff = await read(lines.with(3, lines[3].slice(0, 30)).join("\n"));
	expect(cutOff.branch).toEqual(entries.slice(3));
	expect(cutOff.warnings[1]).toContain("the parent of line 5 is missing");

	const latin = await read(
		Buffer.from(sessionText([{ ...entries[0], note: "café" }], "/").replace(/[^\0-\xff]/g, ""), "latin1"),
	);
	expect(latin.warnings).toEqual([expect.stringContaining("line 2: bytes that are not UTF-8")]);
});

test("the branch is the one that Pi resumes, in any tree and with any line torn", async () => {
	const tree = fc.array(fc.record({ parent: fc.nat(), torn: fc.nat(7) }), { maxLength: entries.length });
	const property = fc.asyncProperty(tree, async (nodes) => {
		const body = nodes.map(({ parent, torn }, index) => {
			const line = JSON.stringify({ ...entries[index], parentId: index ? entries[parent % index].id : null });
			return torn === 0 ? line.slice(0, -5) : line;
		});
		const { branch, path } = await read([lines[0], ...body].join("\n"));
		expect(branch).toEqual(SessionManager.open(path).getBranch());
	});
	await fc.assert(property, { seed: 9, numRuns: 60 });
});

test("parents that form a ring end the branch", async () => {
	const ring = [{ ...entries[0], parentId: entries[1].id }, entries[1]];
	expect((await read(sessionText(ring, lab.cwd))).branch).toEqual(ring);
});

test("formats 1 and 2 are migrated in memory, with the same references each time", async () => {
	const session = new SessionBuilder();
	session.user("first");
	session.add({ type: "message", message: { role: "hookMessage", customType: "old", content: "hook", timestamp: 0 } });
	session.add({ type: "compaction", summary: "so far", firstKeptEntryIndex: 2, tokensBefore: 9 });
	const header = { type: "session", id: "old", cwd: lab.cwd };
	const first = jsonl([header, ...session.entries.map(({ id: _id, parentId: _parent, ...entry }) => entry)]);

	const { branch, path, warnings } = await read(first);
	expect(readFileSync(path, "utf8")).toBe(first);
	expect(warnings).toEqual([]);
	expect(branch.map(({ message }) => message?.role)).toEqual(["user", "custom", undefined]);
	expect(branch[2].firstKeptEntryId).toBe(branch[1].id);
	expect((await read(first)).branch).toEqual(branch);

	const second = await read(jsonl([{ ...header, version: 2 }, ...session.entries]));
	expect(second.branch[1]).toMatchObject({ id: session.entries[1].id, message: { role: "custom" } });
});

test.each([
	["", "it is empty"],
	["<!doctype html>\n<html>", "not a Pi session: line 1"],
	[JSON.stringify(JSON.parse(lines[0]), null, 2), "not a Pi session: line 1"],
	[lines.slice(1).join("\n"), 'does not start with a "session" header'],
	[gzipSync(clean), "compressed"],
	[Buffer.from(`\ufeff${clean}`, "utf16le"), "UTF-16"],
	[clean.replace('"version":3', '"version":4'), "session format 4"],
])("another kind of file gets its cause (%#)", async (content, cause) => {
	await expect(read(content)).rejects.toThrow(new RegExp(`session\\.jsonl: .*${cause}`));
});

test("a missing file, a folder and a file past the limit are refused", async () => {
	mkdirSync(join(lab.cwd, "folder"));
	truncateSync(lab.write("huge.jsonl", clean), MAX_FILE_MIB * 1024 ** 2 + 1);
	await expect(readSession(join(lab.cwd, "none"))).rejects.toThrow("no such file");
	await expect(readSession(join(lab.cwd, "folder"))).rejects.toThrow("a folder");
	await expect(readSession(join(lab.cwd, "huge.jsonl"))).rejects.toThrow(`the limit is ${MAX_FILE_MIB} MiB`);
});
