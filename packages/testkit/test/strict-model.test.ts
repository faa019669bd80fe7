import {
	call,
	createLab,
	extendsPrefix,
	filler,
	generateSession,
	IMAGE,
	StrictModel,
	script,
	serve,
} from "@pi-bellows/testkit";
import { describe, expect, test } from "vitest";

describe.each(["openai-completions", "anthropic-messages"])("%s", (api) => {
	test("real Pi runs a tool turn, and is billed for what it sent", async () => {
		await using lab = await createLab({
			models: [{ id: "main", contextWindow: 64_000, api }],
			files: { "a.txt": "alpha" },
			respond: script({ ...call("read", { path: "a.txt" }), thinking: "Read it first." }, "done"),
		});
		const pi = await lab.rpc();
		expect(await pi.prompt("Read a.txt", { images: [IMAGE] })).toBe("done");
		const [first, second] = lab.model.requests;
		expect(first.last.images).toBe(1);
		expect(second.last).toMatchObject({ role: "tool", text: "alpha" });
		expect(extendsPrefix(first, second)).toBe(true);
		expect(extendsPrefix(second, first)).toBe(false);
		expect((await pi.send("get_session_stats")).tokens.input).toBe(first.tokens + second.tokens);
	});

	test("stock Pi gets stuck on an oversized paste", async () => {
		await using lab = await createLab({ models: [{ id: "main", contextWindow: 64_000, api }] });
		const pi = await lab.rpc();
		expect(await pi.prompt(filler(88_000))).toMatch(/^error: .*(too long|maximum context length)/);
	});
});

const user = { role: "user", content: "hello" };
const asks = { role: "assistant", tool_calls: [{ id: "c", function: { name: "read", arguments: "{}" } }] };
const forged = { role: "assistant", content: [{ type: "thinking", thinking: "changed", signature: "x" }] };
const picture = { role: "user", content: [{ type: "image_url" }, { type: "image_url" }] };

test.each([
	["chat/completions", { messages: [user, { role: "tool", tool_call_id: "c", content: "x" }] }, 400, /no matching/],
	["chat/completions", { messages: [user, asks, user] }, 400, /has no result/],
	["chat/completions", { messages: [{ role: "user", content: "\ud83d" }] }, 400, /surrogate/],
	["chat/completions", { messages: [user], max_tokens: 1 }, 400, /no room/],
	["chat/completions", { messages: [picture] }, 413, /Too Large/],
	["messages", { messages: [user, forged, user], max_tokens: 1000 }, 400, /signature/],
])("refuses what a provider would: %s %j", async (path, body, status, reason) => {
	const model = new StrictModel([{ id: "main", contextWindow: 9000, maxImages: 1 }]);
	await using server = await serve(model.handle);
	const response = await fetch(`${server.url}/v1/${path}`, {
		method: "POST",
		body: JSON.stringify({ model: "main", ...body }),
	});
	expect(response.status).toBe(status);
	expect(await response.text()).toMatch(reason);
});

test("a generated session depends on its seed alone, and resumes in print mode and the terminal", async () => {
	const entries = generateSession({ seed: 3, tokens: 20_000 });
	expect(generateSession({ seed: 3, tokens: 20_000 })).toEqual(entries);
	expect(generateSession({ seed: 4, tokens: 20_000 })).not.toEqual(entries);
	await using lab = await createLab({ respond: script("from print", "from the terminal") });
	const session = lab.writeSession(entries);
	expect(await lab.run(["-p", "Go on"], { session })).toMatchObject({ code: 0, stdout: "from print\n" });
	expect(lab.model.latest.tokens).toBeGreaterThan(15_000);
	const terminal = await lab.tui({ session });
	terminal.submit("And again");
	await terminal.waitFor("from the terminal");
});
