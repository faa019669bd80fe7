import { alone, COMPACTION_SUITE, call, createLab, filler, generateSession, HELPER, script } from "@pi-bellows/testkit";
import { describe, expect, test } from "vitest";
import { isRefusalForSize, namedSizes } from "../src/refusal.ts";

const main = { id: "main", contextWindow: 64_000 };

async function start({ session, parts = COMPACTION_SUITE, ...options }) {
	const lab = await createLab({ models: [main], agentFiles: { "pi-bellows.json": { notes: "off" } }, ...options });
	const extensions = [...parts, HELPER];
	return Object.assign(lab, { pi: await lab.rpc({ extensions, session: session && lab.writeSession(session) }) });
}

test.each([
	[true, "413 <html><title>413 Request Entity Too Large</title></html>"],
	[true, "413 status code (no body)"],
	[true, "400 Request payload size exceeds the limit: 20971520 bytes."],
	[true, "400 too many total text bytes: 9400000 > 9000000"],
	[true, "400 At least one of the image dimensions exceed max allowed size for many-image requests: 2000 pixels"],
	[true, "400 Input tokens exceed the configured limit of 272000 tokens."],
	[true, "413 Request too large for model `m` on tokens per minute (TPM): Limit 6000. rate_limit_exceeded"],
	[false, "429 Tokens per minute limit exceeded - too many tokens processed."],
	[false, "BedrockException - Too many tokens, please wait before trying again."],
	[false, "500 internal error, request a-413-b"],
	[false, "502 upstream response body too large"],
])("a refusal for size is told from other failures: %s for %s", (expected, errorMessage) => {
	expect(isRefusalForSize({ stopReason: "error", errorMessage })).toBe(expected);
});

test.each([
	"maximum context length is 32768 tokens. However, you requested 49000 tokens (9000 in the messages, 40000 in the completion)",
	"maximum context length is 32768 tokens. However, you requested about 49000 tokens (9000 of text input, 40000 in the output)",
	"'max_tokens' is too large: 40000. This model's maximum context length is 32768 tokens and your request has 9000 input tokens",
	"input length and `max_tokens` exceed context limit: 9000 + 40000 > 32768",
	"`inputs` tokens + `max_new_tokens` must be <= 32768. Given: 9000 `inputs` tokens and 40000 `max_new_tokens`",
])("the input is told from the output limit in: %s", (errorMessage) => {
	expect(isRefusalForSize({ stopReason: "error", errorMessage })).toBe(true);
	expect(namedSizes(errorMessage)).toEqual({ counted: 9000, window: 32_768, withOutput: true });
});

describe("a provider that counts the output limit against the window", () => {
	const respondWithin =
		(window) =>
		({ tokens, maxOutput }) => {
			const message = `This model's maximum context length is ${window} tokens. However, you requested ${tokens + maxOutput} tokens (${tokens} in the messages, ${maxOutput} in the completion).`;
			return tokens + maxOutput > window ? { status: 400, message } : undefined;
		};

	test("gets a lower limit after one refusal, every prompt whole, and a summary request that fits", async () => {
		await using lab = await start({
			models: [{ ...main, config: { maxTokens: 64_000 } }],
			parts: [alone("auto-trigger")],
			respond: respondWithin(64_000),
		});
		for (let seed = 0; seed < 5; seed++) {
			const prompt = filler(12_000, { script: "han", seed });
			expect([await lab.pi.prompt(prompt), lab.model.latest.last.text]).toEqual(["ok", prompt]);
		}
		expect([lab.model.turns.length, lab.model.summaries.length]).toEqual([6, 1]);
		expect(lab.pi.notices.join()).not.toMatch(/not used|Shortened/);
	});

	test("answers where the limit alone fills its real window, with the thinking budget under it", async () => {
		const models = [{ ...main, api: "anthropic-messages", config: { maxTokens: 32_000, reasoning: true } }];
		await using lab = await start({
			models,
			settings: { defaultThinkingLevel: "high" },
			respond: respondWithin(20_000),
		});
		expect([await lab.pi.prompt("One"), await lab.pi.prompt("Two")]).toEqual(["ok", "ok"]);
		expect(lab.model.turns).toHaveLength(3);
		expect(lab.model.latest.body.thinking.budget_tokens).toBeLessThan(lab.model.latest.maxOutput);
	});
});

test("a rate limit that Pi takes for an overflow compacts nothing, but a request that is never allowed does", async () => {
	await using lab = await start({
		session: generateSession({ tokens: 35_000 }),
		respond: () => ({ status: 429, message: "Tokens per minute limit exceeded - too many tokens processed." }),
	});
	expect(await lab.pi.prompt("Try")).toMatch(/^error: 429/);
	expect([await lab.pi.compactions(), lab.pi.notices]).toEqual([[], []]);

	lab.model.respond = ({ tokens }) => {
		const message = `Request too large for main on tokens per min (TPM): Limit 30000, Requested ${tokens}.`;
		return tokens > 30_000 ? { status: 429, message } : undefined;
	};
	expect(await lab.pi.prompt("Again")).toBe("ok");
	expect([lab.model.turns.length, lab.pi.errors]).toEqual([3, []]);
});

describe("usage that does not describe the text", () => {
	test("holds no small request back, however high it is", async () => {
		const respond = script({ text: "ok", usage: { output: 62_500 } }, { text: "ok", usage: { input: 59_500 } });
		await using lab = await start({ respond });
		for (const prompt of ["One", "Two", "Three"]) {
			expect([await lab.pi.prompt(prompt), lab.model.latest.maxOutput]).toEqual(["ok", 8192]);
		}
		expect(lab.pi.notices).toEqual([]);
	});

	test.each([
		["hidden reasoning", { output: 9000 }, {}],
		["a large system prompt that is denser than estimated", { input: 42_000 }, { "AGENTS.md": filler(30_000) }],
	])("shortens no prompt that fits, after %s", async (_name, usage, files) => {
		const models = [{ ...main, contextWindow: 200_000 }];
		await using lab = await start({ models, files, respond: script({ text: "ok", usage }) });
		await lab.pi.prompt(filler(2500));
		await lab.pi.prompt(filler(45_000));
		expect(lab.pi.notices).toEqual([]);
		expect(lab.model.latest.last.text).toBe(filler(45_000));
	});

	test("is set aside once a refusal shows it to be far too low", async () => {
		let turn = 0;
		const respond = () => ({
			...(turn++ < 24 ? call("emit", { tokens: 5000 }) : { text: "done" }),
			usage: { input: 100 },
		});
		await using lab = await start({ respond });
		expect(await lab.pi.prompt("Work")).toBe("done");
		expect(lab.model.rejections).toHaveLength(1);
		expect(lab.model.latest.tokens).toBeGreaterThan(15_000);
		expect(lab.pi.notices.filter((notice) => !notice.startsWith("Compacted"))).toEqual([]);
	});
});
