import { existsSync, readFileSync } from "node:fs";
import { IMAGE } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { BRIDGE, rtkLab } from "./rtk-lab.ts";

const extensions = [BRIDGE];
const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join("\n");
const body = (output) => output.split("\n").slice(1).join("\n");

test.each(["openai-completions", "anthropic-messages"])(
	"on %s the two tools cost at most 130 tokens, and bash nothing",
	async (api) => {
		await using lab = await rtkLab({}, { models: [{ id: "main", contextWindow: 64_000, api }] });
		await lab.run(["-p", "Hello"]);
		await lab.run(["-p", "Hello"], { extensions });
		const [stock, bridged] = lab.model.turns;
		expect(bridged.system).toBe(stock.system);
		expect(bridged.tools.slice(0, 3)).toEqual(stock.tools.slice(0, 3));
		expect(lab.toolNames().slice(4)).toEqual(["fast_read", "fast_write"]);
		const added = JSON.stringify(bridged.body.tools).length - JSON.stringify(stock.body.tools).length;
		expect(added / 4).toBeLessThanOrEqual(130);
	},
);

test("no tool that the user switched off comes back, under any name", async () => {
	await using lab = await rtkLab();
	await lab.run(["-p", "Hello", "--tools", "-bash,-write"], { extensions });
	expect(lab.toolNames()).toEqual(["read", "edit", "fast_read"]);
	await lab.run(["-p", "Hello", "--no-builtin-tools"], { extensions });
	expect(lab.toolNames()).toEqual([]);
	expect((await lab.run(["-p", "Hello", "--tools", "read,fast_read"], { extensions })).stderr).toBe("");
	expect(lab.toolNames()).toEqual(["read", "fast_read"]);
});

test("fast_read labels and caps what it filters, and maxLines is a true prefix", async () => {
	const files = {
		"--small.ts": "/* Licence */\n// why\nconst glob = 'src/*';\n\nfunction f() {\n\treturn 1;\n}\n",
		"long.ts": numbered(5000, (line) => (line % 1000 ? `\tstep(${line});` : `export const at${line} = 1;`)),
		"huge.ts": numbered(20_000, (line) => `export const v${line} = 1;`),
		"picture.png": Buffer.from(IMAGE.data, "base64"),
	};
	await using lab = await rtkLab({ faulty: true }, { files });
	const pi = await lab.rpc({ extensions });
	const read = (args) => lab.use(pi, "fast_read", args);

	const small = await read({ path: "--small.ts" });
	expect(small).toMatch(/^\[Filtered by RTK \(minimal\).*Use read for exact text/);
	expect(body(small)).toBe("const glob = 'src/*';\nfunction f() {\n\treturn 1;\n}");
	expect(body(await read({ path: "long.ts", level: "aggressive" }))).toBe(
		numbered(5, (line) => `export const at${line}000 = 1;`),
	);
	expect(body(await read({ path: "long.ts", maxLines: 20 }))).toBe(
		`${numbered(20, (line) => `\tstep(${line});`)}\n[Only lines 1-20 of the file were read. Use read with offset=21 to continue.]`,
	);
	const huge = await read({ path: "huge.ts" });
	expect(huge.length).toBeLessThan(26_000);
	expect(huge).toMatch(/\[Cut to \d+ of \d+ filtered lines, within 25\.0KB\.\]\n\[Only lines 1-\d+ /);
	expect(await read({ path: "long.ts", maxLines: 0 })).toContain("maxLines must be a whole number above 0");
	expect(await read({ path: "absent.ts" })).toContain("ENOENT");
	await read({ path: "picture.png" });
	expect(lab.model.latest.last.images).toBe(1);

	lab.rtk.install({ fails: ["read"] });
	expect(await read({ path: "--small.ts" })).toBe(files["--small.ts"]);
});

test("fast_write makes folders, and a failed outline is no failed write", async () => {
	await using lab = await rtkLab();
	const pi = await lab.rpc({ extensions });
	const content = "export const é = 1;\r\n";
	expect(await lab.use(pi, "fast_write", { path: "new/deep/a.ts", content })).toMatch(
		/^Successfully wrote to new\/deep\/a\.ts\n22 bytes\.\n\[RTK's outline, which checks no syntax\]\n.*\n1 exports$/,
	);
	expect(readFileSync(`${lab.cwd}/new/deep/a.ts`, "utf8")).toBe(content);
	lab.rtk.install({ fails: ["smart"] });
	expect(await lab.use(pi, "fast_write", { path: "b.ts", content })).toBe("Successfully wrote to b.ts\n22 bytes.");
	expect((await pi.entries()).filter(({ message }) => message?.isError)).toEqual([]);
});

test("guards on read and write apply to both tools, and so does redaction", async () => {
	await using lab = await rtkLab({}, { files: { ".env": "KEY=1", "key.ts": "const key = 'hunter2';" } });
	const guard = lab.extension(
		"guard",
		`pi.on("tool_call", ({ toolName, input }) =>
			["read", "write"].includes(toolName) && input.path.endsWith(".env") ? { block: true, reason: "protected" } : undefined);
		pi.on("tool_result", ({ toolName, content }) => toolName === "read"
			? { content: [{ type: "text", text: content[0].text.replace("hunter2", "***") }] } : undefined);`,
	);
	const pi = await lab.rpc({ extensions: [BRIDGE, guard] });
	expect(await lab.use(pi, "fast_read", { path: ".env" })).toBe("protected");
	expect(await lab.use(pi, "fast_write", { path: "new.env", content: "x" })).toBe("protected");
	expect(existsSync(`${lab.cwd}/new.env`)).toBe(false);
	expect((await pi.entries()).filter(({ message }) => message?.isError)).toHaveLength(2);
	expect(body(await lab.use(pi, "fast_read", { path: "key.ts" }))).toBe("const key = '***';");
});
