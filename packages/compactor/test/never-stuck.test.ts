import {
	alone,
	COMPACTION_SUITE,
	call,
	createLab,
	filler,
	generateSession,
	HELPER,
	IMAGE,
	prefixBreaks,
	SessionBuilder,
	script,
	toolTurns,
} from "@pi-bellows/testkit";
import { describe, expect, test } from "vitest";

const main = { id: "main", contextWindow: 64_000 };
const paste = (tokens, options) => `FIRST LINE\n${filler(tokens, options)}\nLAST LINE`;
const images = (count) => ({ images: Array.from({ length: count }, () => IMAGE) });
const imagesIn = (request) => request.messages.reduce((sum, message) => sum + message.images, 0);
const referenceIn = (text) => /fast_recall\(\{ ref: "(\w+)" \}\)/.exec(text)?.[1];

async function start(extensions, { session, ...options } = {}) {
	const lab = await createLab({ models: [main], agentFiles: { "pi-bellows.json": { notes: "off" } }, ...options });
	const pi = await lab.rpc({ extensions: [...extensions, HELPER], session: session && lab.writeSession(session) });
	return Object.assign(lab, { pi });
}

async function expectToGoOn({ pi, model }, refusals = 0) {
	const from = model.turns.length;
	expect(await pi.prompt("A short prompt")).toBe("ok");
	expect(await pi.prompt("Another one")).toBe("ok");
	expect(prefixBreaks(model.turns.slice(from))).toEqual([]);
	expect(model.rejections.length).toBeLessThanOrEqual(refusals);
	expect(pi.errors).toEqual([]);
}

describe.each([
	["the suite", COMPACTION_SUITE],
	["gate-trigger alone", [alone("gate-trigger")]],
	["early-trigger alone", [alone("early-trigger")]],
	["auto-trigger alone", [alone("auto-trigger")]],
])("with %s", (_name, extensions) => {
	test("an oversized first prompt keeps its head, its tail and a reference that opens it", async () => {
		await using lab = await start(extensions);
		expect(await lab.pi.prompt(paste(88_000), images(2))).toBe("ok");
		const { last, maxOutput } = lab.model.latest;
		expect(last.text).toMatch(/^FIRST LINE\n.*\nLAST LINE$/s);
		expect(last.images).toBe(2);
		expect(maxOutput).toBe(8192);
		expect(lab.pi.notices).toEqual([expect.stringMatching(/^Shortened 1 message to fit/)]);
		await expectToGoOn(lab);
		expect(prefixBreaks(lab.model.turns)).toEqual([]);

		lab.model.respond = script(call("fast_recall", { ref: referenceIn(last.text) }));
		await lab.pi.prompt("Open it");
		expect(lab.model.latest.text).toContain(paste(88_000).slice(0, 8000));
	});

	test("a huge result, many parallel ones and huge arguments all get through in one run", async () => {
		const parallel = {
			calls: Array.from({ length: 30 }, (_, n) => ({ name: "emit", arguments: { tokens: 5000 + n } })),
		};
		const hugeCall = call("emit", { tokens: 5, padding: filler(70_000) });
		await using lab = await start(extensions, {
			respond: script(call("emit", { tokens: 200_000 }), parallel, hugeCall, "done"),
		});
		expect(await lab.pi.prompt("Work")).toBe("done");
		const [, afterHuge, afterParallel, afterCall] = lab.model.turns;
		expect(afterHuge.last.text).toMatch(/^START call.*fast_recall.*END call\w+$/s);
		expect(afterParallel.messages.slice(-30).map(({ text }) => /^START.*fast_recall.*END/s.test(text))).toEqual(
			Array(30).fill(true),
		);
		expect(afterCall.messages.flatMap(({ calls }) => calls)).toEqual([]);
		await expectToGoOn(lab);
	});

	test("too many images are learned from one refusal, and the oldest go", async () => {
		await using lab = await start(extensions, { models: [{ ...main, maxImages: 5 }] });
		for (let sent = 0; sent < 12; sent++) {
			expect(await lab.pi.prompt(`Picture ${sent}`, images(1))).toBe("ok");
			expect(lab.model.latest.last.images).toBe(1);
		}
		expect(lab.model.latest.messages[0].text).toMatch(/^Picture 0\n.*left out 1 image/);
		await expectToGoOn(lab, 1);
	});

	test("a switch to a smaller model reduces first, and any summary request fits", async () => {
		const models = [
			{ id: "main", contextWindow: 400_000 },
			{ id: "small", contextWindow: 32_000 },
		];
		await using lab = await start(extensions, { models, session: generateSession({ tokens: 122_000 }) });
		expect(await lab.pi.prompt("On the large model")).toBe("ok");
		await lab.pi.send("set_model", { provider: "lab", modelId: "small" });
		await expectToGoOn(lab);
		expect(await lab.pi.compactions()).toHaveLength(1);
	});

	test("Chinese, which Pi undercounts, is compacted before any refusal", async () => {
		await using lab = await start(extensions);
		for (let seed = 0; seed < 26; seed++) expect(await lab.pi.prompt(filler(4000, { script: "han", seed }))).toBe("ok");
		await expectToGoOn(lab);
	});
});

describe.each(["openai-completions", "anthropic-messages"])("over %s", (api) => {
	test.each(["cyrillic", "han", "hangul", "thai", "emoji"])(
		"a paste in %s in the middle of a session is answered",
		async (name) => {
			await using lab = await start(COMPACTION_SUITE, {
				models: [{ ...main, api }],
				session: generateSession({ tokens: 30_000 }),
			});
			expect(await lab.pi.prompt(paste(150_000, { script: name }))).toBe("ok");
			expect(lab.model.latest.last.text).toMatch(/^FIRST LINE\n.*\nLAST LINE$/s);
			await expectToGoOn(lab, 1);
		},
	);

	test("seven images in one prompt keep the newest that are accepted", async () => {
		await using lab = await start(COMPACTION_SUITE, { models: [{ ...main, api, maxImages: 5 }] });
		expect(await lab.pi.prompt("Look", images(7))).toBe("ok");
		expect(imagesIn(lab.model.latest)).toBe(4);
		await expectToGoOn(lab, 1);
	});

	test("a real window smaller than the declared one is learned from the refusal", async () => {
		const models = [{ id: "main", contextWindow: 200_000, realWindow: 30_000, api }];
		await using lab = await start(COMPACTION_SUITE, { models, respond: script(...toolTurns(40, 3000), "done") });
		expect(await lab.pi.prompt("Work")).toBe("done");
		await expectToGoOn(lab, 1);
	});
});

test("a byte cap far below the window is learned, for text and for images", async () => {
	const models = [{ id: "main", contextWindow: 1_000_000, maxBytes: 150_000 }];
	const heavy = { type: "image", mimeType: "image/png", data: "A".repeat(120_000) };
	const session = new SessionBuilder();
	for (let count = 0; count < 12; count++) {
		session.user([{ type: "text", text: `Screenshot ${count}` }, heavy]);
		session.assistant("Seen", { usage: undefined });
	}
	await using lab = await start(COMPACTION_SUITE, { models, session: session.entries.map(withUsage) });
	lab.model.respond = script(...toolTurns(30, 4000), "done");
	expect(await lab.pi.prompt(paste(60_000))).toBe("done");
	const refusals = lab.model.rejections.length;
	expect(refusals).toBeLessThan(10);
	await expectToGoOn(lab, refusals);
});

function withUsage(entry) {
	const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
	const usage = { ...cost, totalTokens: 0, cost };
	return entry.message.role === "assistant" ? { ...entry, message: { ...entry.message, usage } } : entry;
}

test("caps that a model declares are kept with no refusal at all", async () => {
	const config = { inputLimits: { maxRequestBytes: 100_000, images: { maxPerRequest: 3 } } };
	await using lab = await start(COMPACTION_SUITE, { models: [{ ...main, maxBytes: 100_000, maxImages: 3, config }] });
	expect(await lab.pi.prompt(paste(40_000), images(6))).toBe("ok");
	expect(imagesIn(lab.model.latest)).toBe(3);
	await expectToGoOn(lab);
});

test("a dense tokenizer is learned from usage, and from a refusal of the first prompt", async () => {
	const models = [{ ...main, charsPerToken: 1.5 }];
	await using run = await start(COMPACTION_SUITE, {
		models,
		respond: script(...toolTurns(4, 2000), ...toolTurns(8, 11_000), "done"),
	});
	expect(await run.pi.prompt("Work")).toBe("done");
	await expectToGoOn(run);
	await using pasted = await start(COMPACTION_SUITE, { models });
	expect(await pasted.pi.prompt(paste(40_000))).toBe("ok");
	await expectToGoOn(pasted, 1);
});

test("a prompt over the limit that fits the window reaches the model whole", async () => {
	await using lab = await start(COMPACTION_SUITE, { session: generateSession({ tokens: 30_000 }) });
	expect(await lab.pi.prompt(paste(40_000))).toBe("ok");
	expect(lab.model.latest.last.text).toBe(paste(40_000));
	expect(lab.model.latest.maxOutput).toBeGreaterThan(4000);
	await expectToGoOn(lab);
});

test("hundreds of parallel results, and more images than the window holds, get through", async () => {
	const many = { calls: Array.from({ length: 400 }, () => ({ name: "emit", arguments: { tokens: 300 } })) };
	await using lab = await start(COMPACTION_SUITE, {
		respond: script(many, call("emit", { tokens: 50, images: 70 }), "done"),
	});
	expect(await lab.pi.prompt("Work")).toBe("done");
	expect(imagesIn(lab.model.latest)).toBeGreaterThan(5);
	await expectToGoOn(lab);
});

test("a session that stock Pi left stuck goes on", async () => {
	await using lab = await createLab();
	const stock = await lab.rpc({ session: lab.writeSession(generateSession({ tokens: 10_000 })) });
	expect(await stock.prompt(paste(88_000))).toMatch(/^error/);
	expect(await stock.prompt("Hello?")).toMatch(/^error/);
	const session = await stock.sessionFile();
	await stock.close();
	await expectToGoOn(
		{ model: lab.model, pi: await lab.rpc({ extensions: COMPACTION_SUITE, session }) },
		lab.model.rejections.length,
	);
});

test("a huge shell command of the user's, and a huge extension message, are reduced", async () => {
	const session = new SessionBuilder();
	session.user("Begin");
	session.assistant("Begun");
	const output = filler(90_000);
	session.add({
		type: "message",
		message: { role: "bashExecution", command: "cat big", output, exitCode: 0, timestamp: 1 },
	});
	await using lab = await start(COMPACTION_SUITE, { session: session.entries });
	await expectToGoOn(lab);
	await lab.pi.prompt(`/remark ${filler(90_000)}`);
	await expectToGoOn(lab);
});

test.each([8000, 16_000, 32_000])("a window of %i tokens finishes a long run", async (contextWindow) => {
	const respond = script(...toolTurns(12, 900), call("emit", { tokens: 40_000 }), "done");
	await using lab = await start(COMPACTION_SUITE, { models: [{ id: "main", contextWindow }], respond });
	expect(await lab.pi.prompt("Work")).toBe("done");
	expect(lab.model.rejections).toEqual([]);
});

test.each([[["-p"]], [["--mode", "json"]]])(
	"an oversized prompt and a refusal are overcome in mode %j",
	async (mode) => {
		await using lab = await createLab({
			models: [{ ...main, realWindow: 20_000 }],
			files: { "big.txt": paste(88_000) },
		});
		const { code, stdout, stderr } = await lab.run([...mode, "@big.txt", "Read it"], { extensions: COMPACTION_SUITE });
		expect([code, lab.model.rejections.length]).toEqual([0, 1]);
		expect(stdout).toMatch(/^ok\n$|"text":"ok"/);
		expect(stderr).toMatch(/Shortened 1 message/);
	},
);

describe("where nothing can be reduced", () => {
	test("a request that fits the real window is sent, with room to answer", async () => {
		await using lab = await start(COMPACTION_SUITE, { files: { "AGENTS.md": filler(56_000) } });
		await expectToGoOn(lab);
		expect(lab.model.latest.maxOutput).toBeGreaterThan(1000);
	});

	test("one that cannot fit is not sent, and the user hears what is too large and the way out", async () => {
		await using lab = await start(COMPACTION_SUITE, { files: { "AGENTS.md": filler(70_000) } });
		await lab.pi.prompt("Hello");
		expect(lab.model.requests).toEqual([]);
		expect(lab.pi.notices).toEqual([
			expect.stringMatching(/system prompt and tools take 7\dk tokens.*AGENTS.md.*\/model/),
		]);
	});

	test("a provider that refuses everything for size is given up on", async () => {
		const respond = () => ({ status: 400, message: "context_length_exceeded" });
		await using lab = await start(COMPACTION_SUITE, { session: generateSession({ tokens: 30_000 }), respond });
		expect(await lab.pi.prompt("Hello")).toMatch(/^error/);
		expect(lab.model.requests.length).toBeLessThan(10);
		expect(lab.pi.notices.at(-1)).toMatch(/too large for the model/);
		lab.model.respond = script();
		expect(await lab.pi.prompt("Hello again")).toBe("ok");
	});
});

test("failures that are not about size leave history alone", async () => {
	await using lab = await start(COMPACTION_SUITE, { session: generateSession({ tokens: 38_000 }) });
	const failures = [
		[500, "internal error"],
		[429, "Rate limit reached: too many tokens per minute"],
		[401, "invalid key"],
		[400, "no_compatible_route"],
		[503, "no_route_available"],
		[529, "overloaded"],
	];
	for (const [status, message] of failures) {
		lab.model.respond = () => ({ status, message });
		expect(await lab.pi.prompt("Try")).toMatch(/^error/);
	}
	expect(await lab.pi.compactions()).toEqual([]);
	expect(prefixBreaks(lab.model.turns)).toEqual([]);
});
