import {
	alone,
	createLab,
	DEFAULT_SUMMARY,
	filler,
	generateSession,
	HELPER,
	SessionBuilder,
	script,
	toolTurns,
} from "@pi-bellows/testkit";
import { describe, expect, test } from "vitest";

const models = [
	{ id: "main", contextWindow: 200_000 },
	{ id: "cheap", contextWindow: 16_000 },
];

async function start(name, { config = {}, entries = generateSession({ tokens: 90_000 }), ...options } = {}) {
	const lab = await createLab({ models, agentFiles: { "pi-bellows.json": { notes: "off", ...config } }, ...options });
	return Object.assign(lab, {
		pi: await lab.rpc({ extensions: [alone(name), HELPER], session: lab.writeSession(entries) }),
	});
}

const summariesThat =
	(...replies) =>
	(request) =>
		request.isSummary ? (replies.length > 1 ? replies.shift() : replies[0]) : undefined;

describe("/compact", () => {
	test("has Pi summarise the pruned span with the instructions, and makes that the digest's notes", async () => {
		await using lab = await start("fast-compaction");
		const { summary, details, usage } = await lab.pi.send("compact", { customInstructions: "Dwell on the refunds" });
		const [request] = lab.model.summaries;
		expect(lab.model.requests).toHaveLength(1);
		expect(request.text).toContain("Dwell on the refunds");
		expect(request.tokens).toBeLessThan(35_000);
		expect(summary).toContain("Written by the scripted summariser.");
		expect(summary).toContain("Find out why and fix it.");
		expect(details.bellows.notes).toMatchObject({ version: 1, text: DEFAULT_SUMMARY });
		expect(usage.input).toBe(request.tokens);
	});

	test.each(["fast-compaction", "gate-trigger"])(
		"with %s, extends the earlier summary by the new span alone",
		async (name) => {
			await using lab = await start(name, { respond: summariesThat("FIRST SUMMARY", "SECOND SUMMARY") });
			await lab.pi.send("compact");
			for (const seed of [1, 2, 3]) await lab.pi.prompt(`NEW WORK ${filler(9000, { seed })}`);
			const { summary } = await lab.pi.send("compact");
			const [first, second] = lab.model.summaries;
			expect(second.text).toContain("<previous-summary>\nFIRST SUMMARY\n</previous-summary>");
			expect(second.text).toContain("NEW WORK");
			expect(second.text).not.toContain(first.text.slice(20, 120));
			expect(summary).toContain("SECOND SUMMARY");
			expect(summary).not.toContain("FIRST SUMMARY");
		},
	);

	test.each([
		["is empty", "", 1, /empty/],
		["is blank", " \n", 1, /empty/],
		["fails", { status: 500, message: "upstream broke" }, 1, /upstream broke/],
		["is cut off twice", { text: "PARTIAL", stop: "length" }, 2, /incomplete/],
		["calls a tool", { text: "PARTIAL", calls: [{ name: "read", arguments: {} }] }, 1, /tool/],
	])("uses the digest, with a notice, if the summary %s", async (_name, reply, requests, reason) => {
		await using lab = await start("gate-trigger", { respond: summariesThat(reply) });
		const { summary, details } = await lab.pi.send("compact");
		expect([details.bellows.engine, lab.model.summaries.length]).toEqual(["digest", requests]);
		expect(summary).toContain("Find out why and fix it.");
		expect(summary).not.toContain("PARTIAL");
		expect(lab.pi.notices).toEqual([expect.stringMatching(reason)]);
	});

	test("retries a truncated summary once, and counts both requests", async () => {
		await using lab = await start("auto-trigger", {
			respond: summariesThat({ text: "PARTIAL", stop: "length" }, "WHOLE"),
		});
		const { summary, usage } = await lab.pi.send("compact");
		expect(summary).toMatch(/^WHOLE/);
		expect(usage.input).toBe(lab.model.summaries[0].tokens + lab.model.summaries[1].tokens);
	});

	test("changes nothing when it is cancelled", async () => {
		await using lab = await start("fast-compaction", { respond: () => new Promise(() => {}) });
		const before = await lab.pi.entries();
		const compacting = expect(lab.pi.send("compact")).rejects.toThrow(/cancelled/);
		await expect.poll(() => lab.model.summaries.length).toBe(1);
		await lab.pi.send("abort");
		await compacting;
		expect(await lab.pi.entries()).toEqual(before);
		expect(lab.model.requests).toHaveLength(1);
	});
});

describe("summaryModel", () => {
	test("gets the summary, bounded to its window however large the span", async () => {
		const entries = generateSession({ tokens: 1_200_000 });
		await using lab = await start("gate-trigger", { config: { summaryModel: "lab/cheap" }, entries });
		expect(await lab.pi.prompt("Go on")).toBe("ok");
		expect(lab.model.requests.map(({ model }) => model)).toEqual(["cheap", "main"]);
		expect(lab.model.rejections).toEqual([]);
	});

	test("that Pi does not know sends the conversation nowhere else", async () => {
		await using lab = await start("gate-trigger", { config: { summaryModel: "lab/missing" } });
		await lab.pi.send("compact");
		expect(lab.model.requests).toEqual([]);
		expect(lab.pi.notices).toEqual([expect.stringMatching(/"summaryModel" in pi-bellows.json is lab\/missing/)]);
	});
});

test.each(["fast-compaction", "gate-trigger"])(
	"with %s, secrets reach neither the summariser nor the stored text",
	async (name) => {
		const keys = ["A", "B", "C"].map((letter) => `sk-ant-api03-${`${letter}x7Qp`.repeat(12)}`);
		const session = new SessionBuilder();
		session.user(`Use ${keys[0]} for the deploy`);
		session.tool("bash", { command: `curl -H "Authorization: Bearer ${keys[1]}" localhost` }, `API_KEY=${keys[2]}`);
		for (const seed of [1, 2, 3, 4]) session.tool("read", { path: `f${seed}.txt` }, filler(8000, { seed }));
		session.assistant("Done");
		await using lab = await start(name, { entries: session.entries, respond: script(...toolTurns(4, 8000)) });
		await lab.pi.send("compact");
		await lab.pi.prompt("More");
		await lab.pi.send("compact");
		const seen = JSON.stringify([lab.model.requests.map(({ body }) => body), await lab.pi.compactions()]);
		expect(seen).toContain("for the deploy");
		for (const key of keys) expect(seen).not.toContain(key.slice(10));
	},
);
