import { SessionBuilder } from "@pi-bellows/testkit/sessions";
import { expect, test } from "vitest";
import { digest, newestFiles, prune, recall, search, sizeOf, visibleHistory } from "../src/index.ts";
import { bang, partOf } from "./histories.ts";

const callOf = (id, name, args) => ({ type: "toolCall", id, name, arguments: args });
const nested = (path) => ({ calls: [{ id: "n", name: "edit", arguments: { path, edits: [] }, status: "ok" }] });

const fieldsOf = (value, path = []) =>
	Object.entries(value).flatMap(([key, inner]) => [
		[...path, key],
		...(inner && typeof inner === "object" ? fieldsOf(inner, [...path, key]) : []),
	]);

test("no missing or mistyped field makes anything throw, or hides the other messages", () => {
	const session = new SessionBuilder();
	const first = session.user("Keep the ledger.");
	session.assistant([{ type: "thinking", thinking: "Hm." }, callOf("c", "edit", { path: "a.ts" })]);
	session.result("c", "edit", "ok");
	session.entries.at(-1).message.nestedCalls = nested("b.ts");
	bang(session, "ls", "a.ts");
	const targetId = session.add({ type: "custom_message", customType: "note", content: "Noted.", display: true });
	session.add({ type: "context_edit", targetId, replacement: { content: "Replaced." } });
	session.add({ type: "branch_summary", summary: "Elsewhere.", fromId: first });
	for (const path of fieldsOf(session.entries).filter(([at, field]) => at !== "0" && field)) {
		for (const value of [undefined, null, 5, "text", {}, [null]]) {
			const entries = structuredClone(session.entries);
			path.slice(0, -1).reduce((inner, key) => inner[key], entries)[path.at(-1)] = value;
			const items = visibleHistory(entries);
			expect(digest(entries).text).toContain("Keep the ledger.");
			expect(prune(items, { maxTokens: 500 })[0].content[0].text).toBe("Keep the ledger.");
			expect(search(entries, "ledger ok")[0].ref).toBe(first);
			expect(recall(entries, { ref: `${first}..` }).text).toContain("Keep the ledger.");
			expect(() => [newestFiles(items, 100), items.map(({ message }) => sizeOf(message))]).not.toThrow();
		}
	}
});

test("a block of an unknown kind opens as it is stored", () => {
	const session = new SessionBuilder();
	const block = { type: "resource_link", uri: "file:///plan.md" };
	const ref = session.user([block]);
	expect(recall(session.entries, { ref }).text).toContain(JSON.stringify(block));
});

test("calls that share an id are answered in order", () => {
	const session = new SessionBuilder();
	session.assistant([callOf("0", "read", { path: "a.py" }), callOf("0", "write", { path: "b.py", content: "" })]);
	const ref = session.result("0", "read", "def load_settings(config_path): return 12");
	session.result("0", "write", "ok");
	const { text, readFiles, modifiedFiles } = digest(session.entries);
	expect([readFiles, modifiedFiles]).toEqual([["a.py"], ["b.py"]]);
	expect(text).toContain(`read a.py [${ref}]\n| def load_settings`);
	expect(search(session.entries, "load_settings")[0].source).toBe("result of read a.py");
});

test("other tool sets read as commands, reads and changes", () => {
	const session = new SessionBuilder();
	const coloured = "\x1b[31merror\x1b(B\x1b[m: \x1b]8;;file:///a\x07mismatched\x1b]8;;\x07 types\r\n";
	const failure = session.tool("exec", { command: ["bash", "-lc", "cargo test"] }, coloured, { isError: true });
	session.tool("exec", { cmd: ["sed", "-i", "s/a b/c/", "x.go"] }, "");
	session.tool("exec", { command: ["apply_patch", "*** Begin Patch\n*** Add File: y.go\n+x\n*** End Patch"] }, "");
	session.tool("mcp__patch_editor__read_file", { path: "Cart.cs" }, "");
	const patch = "*** Update File: a.rb\n*** Move to: b.rb\n+def second_method(argument) = 12345";
	session.tool("apply_patch", { input: patch }, "ok");
	const { text } = digest(session.entries);
	expect(text).toContain(`- $ cargo test → failed [${failure}]\n| error: mismatched types\n`);
	expect(text).toContain("- $ sed -i 's/a b/c/' x.go");
	expect(partOf(text, "Evidence")).toMatch(/^apply_patch a\.rb, b\.rb \[\w+\]\n\|~ \+def second_method/m);
	expect(partOf(text, "Files").trim()).toBe("Files\nChanged:\n a.rb, b.rb, x.go, y.go\nOnly read:\n Cart.cs");
});

test("evidence is stale by its own file, however that is spelled or changed, and not by a namesake", () => {
	const session = new SessionBuilder();
	const paths = ["crates/a/mod.rs", "crates/b/mod.rs", "C:\\shop\\Api\\Cart.cs", "./n.java"];
	const refs = paths.map((path, at) => session.tool("read", { path }, `pub const LIMIT_OF_${at}: u32 = 12; // a job`));
	for (const path of ["/repo/crates/b/mod.rs", "Api/Cart.cs"]) session.tool("edit", { path, edits: [] }, "ok");
	session.tool("script", { code: "run()" }, "ok");
	session.entries.at(-1).message.nestedCalls = nested("n.java");
	const { text } = digest(session.entries);
	expect(refs.map((ref) => new RegExp(`${ref}\\](.*)`).exec(text)[1])).toEqual(["", " stale", " stale", " stale"]);
});

test("Windows paths are shortened, and their folder is said once", () => {
	const session = new SessionBuilder();
	const root = "C:\\Users\\ann\\source\\repos\\Shop\\";
	for (const name of ["A", "B", "C"]) session.tool("write", { path: `${root}Api\\${name}.cs`, content: "" }, "ok");
	const { text } = digest(session.entries);
	expect(text).toContain("- changed Api\\A.cs, Api\\B.cs, Api\\C.cs\n");
	expect(text).toContain(` in ${root}: Api\\A.cs, Api\\B.cs, Api\\C.cs\n`);
});

test("an answered request reads as finished after an empty message, and before an extension's", () => {
	const session = new SessionBuilder();
	session.user("Fix the cart.");
	session.assistant("Fixed.");
	session.assistant([]);
	const entries = [...session.entries];
	session.add({ type: "custom_message", customType: "context", content: "On main.", display: false });
	session.user("Now the docs.");
	for (const kept of [[], session.entries.slice(entries.length)]) {
		expect(digest(entries, { kept }).text).toMatch(/Reply: Fixed\.\n$/);
	}
});

test("notes that reach to an entry with no message name the last message, which opens", () => {
	const session = new SessionBuilder();
	const ref = session.user("Begin.");
	const throughId = session.add({ type: "model_change", provider: "p", modelId: "m" });
	session.user("Go on.");
	expect(digest(session.entries, { notes: { text: "It began.", throughId } }).text).toContain(`up to [${ref}]`);
});

test.each(["Do not change the orders.", "Ne modifie jamais les commandes.", "不要修改订单。", "Не трогай заказы."])(
	"a rule survives among varied prose: %s",
	(rule) => {
		let seed = 7;
		const next = (below) => {
			seed = (seed * 48271) % 2147483647;
			return seed % below;
		};
		const word = () => Array.from({ length: 3 + next(5) }, () => "abcdefghilmoprstu"[next(17)]).join("");
		const prose = () => Array.from({ length: 150 }, () => `${Array.from({ length: 12 }, word).join(" ")}.`).join(" ");
		const familiar = rule.replace(/\S+ /, "Please ").replace(/jamais |not |不要/, "");
		const session = new SessionBuilder();
		session.user(`${prose()} ${familiar} ${prose()} ${rule} ${prose()}`);
		expect(digest(session.entries, { maxBytes: 3000 }).text).toContain(rule);
	},
);
