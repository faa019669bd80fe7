import { digest } from "@pi-bellows/compaction-core";
import { alone, CONTRACTS, call, createLab, generateSession, HELPER, script, toolTurns } from "@pi-bellows/testkit";
import { describe, expect, test } from "vitest";

/** A session of 35K tokens, within one kept tail of its limit of 47.6K. */
async function start(notes, { respond, summarise = () => "THE NOTES", more = () => [], config, ...options } = {}) {
	const lab = await createLab({ agentFiles: notes && { "pi-bellows.json": { notes, ...config } }, ...options });
	lab.model.respond = (request) => (request.isSummary ? summarise(request) : respond?.(request));
	const launch = {
		extensions: [alone("fast-compaction"), HELPER, ...more(lab)],
		session: lab.writeSession(generateSession({ tokens: 32_000 })),
	};
	return Object.assign(lab, { launch, pi: await lab.rpc(launch) });
}

const never = () => new Promise(() => {});
const stored = async (pi) => (await pi.entries()).filter(({ customType }) => customType === "pi-bellows:notes");
const attempts = async (pi) =>
	(await pi.entries()).filter(({ customType }) => customType === "pi-bellows:notes-attempt");
const untilNotes = (pi, state) => expect.poll(() => pi.prompt("/fast status")).toMatch(new RegExp(`Notes +${state}`));

test("notes are written once, ahead of the compaction that carries them, and are counted", async () => {
	const models = [
		{ id: "main", contextWindow: 64_000 },
		{ id: "cheap", contextWindow: 32_000 },
	];
	await using lab = await start("always", { models, config: { summaryModel: "lab/cheap" } });
	const { pi, model } = lab;
	const waitForNotes = async () => {
		await untilNotes(pi, "ready");
		return call("emit", { tokens: 10 });
	};
	const turns = script(...toolTurns(1, 500), waitForNotes, ...toolTurns(5, 3000), "done");
	model.respond = (request) => (request.isSummary ? "THE NOTES" : turns(request));
	const before = (await pi.send("get_session_stats")).tokens.input;
	expect(await pi.prompt("Work")).toBe("done");
	expect((await pi.compactions())[0].summary).toContain("THE NOTES");
	expect(model.summaries[0].model).toBe("cheap");
	const entries = await pi.entries();
	const beforeCompaction = entries.slice(
		0,
		entries.findIndex(({ type }) => type === "compaction"),
	);
	expect(beforeCompaction.filter(({ customType }) => customType === "pi-bellows:notes-attempt")).toHaveLength(1);
	await untilNotes(pi, "(ready|not due yet) \\(so far \\d requests?, [\\d.]+k tokens, \\$0");
	const billed = model.requests.reduce((sum, { tokens }) => sum + tokens, 0);
	expect((await pi.send("get_session_stats")).tokens.input - before).toBe(billed);
});

test("late notes delay no request and no compaction", async () => {
	await using lab = await start("always", { respond: script(...toolTurns(10, 3000), "done"), summarise: never });
	expect(await lab.pi.prompt("Work")).toBe("done");
	expect([(await lab.pi.compactions()).length, lab.model.summaries.length]).toEqual([1, 1]);
});

test("they do not keep print mode alive", async () => {
	await using lab = await start("always", { summarise: never });
	await lab.pi.close();
	const afterNotesBegan = async () => {
		await expect.poll(() => lab.model.summaries.length).toBe(1);
		return "done";
	};
	const turns = script(...toolTurns(1, 10), afterNotesBegan);
	lab.model.respond = (request) => (request.isSummary ? never() : turns(request));
	expect(await lab.run(["-p", "Work"], lab.launch)).toEqual({ code: 0, stdout: "done\n", stderr: "" });
});

test("a failing summariser gets two attempts, across a restart too", async () => {
	await using lab = await start("always", { summarise: () => ({ status: 500, message: "down" }) });
	for (const prompt of ["One", "Two", "Three"]) {
		await lab.pi.prompt(prompt);
		await untilNotes(lab.pi, "failed: .*down");
	}
	await lab.pi.close();
	const pi = await lab.rpc(lab.launch);
	await pi.prompt("Four");
	expect([(await attempts(pi)).length, lab.model.summaries.length]).toEqual([2, 2]);
});

describe("by default, a model on this machine", () => {
	test("writes them only once Pi is idle", async () => {
		await using lab = await start(undefined, { respond: script(...toolTurns(3, 100)) });
		await lab.pi.prompt("Work");
		await untilNotes(lab.pi, "ready");
		expect(lab.model.requests.map(({ isSummary }) => isSummary)).toEqual([false, false, false, false, true]);
		await lab.pi.prompt("/fast session");
		expect((await lab.pi.compactions())[0].summary).toContain("THE NOTES");
		expect(lab.model.summaries).toHaveLength(1);
	});

	test("stops when a new run begins", async () => {
		await using lab = await start(undefined, { summarise: never });
		await lab.pi.prompt("One");
		await expect.poll(() => lab.model.summaries.length).toBe(1);
		await lab.pi.prompt("Two");
		await expect.poll(() => lab.model.summaries[0].signal.aborted).toBe(true);
	});
});

test.each([
	["off", () => []],
	[
		"always",
		(lab) => {
			const goal = {
				id: "g",
				objective: "x",
				status: "outOfBudget",
				parentTokens: 9,
				childTokens: 0,
				cacheTokens: 0,
				cost: 0,
				activeSeconds: 1,
			};
			const source = `import { createBus, currentGoal } from ${JSON.stringify(CONTRACTS)};
				export default (pi) => void createBus(pi.events).answer(currentGoal, () => (${JSON.stringify(goal)}));`;
			return [lab.write("goal.ts", source)];
		},
	],
])("none are written when off, or when a goal is out of budget (%s)", async (notes, more) => {
	await using lab = await start(notes, { more, respond: script(...toolTurns(2, 100)) });
	await lab.pi.prompt("Work");
	expect(await attempts(lab.pi)).toEqual([]);
});

test("/fast session starts none, and an invalid setting is named", async () => {
	await using lab = await start("always");
	await lab.pi.prompt("/fast session");
	expect(await attempts(lab.pi)).toEqual([]);
	lab.write(`${lab.agentDir}/pi-bellows.json`, { notes: "sometimes" });
	expect(await lab.pi.prompt("Work")).toBe("ok");
	expect(lab.pi.notices.at(-1)).toMatch(/pi-bellows.json: "notes": .*"auto"\|"always"\|"off"/);
});

test.each(["tree", "reload", "new_session", "clone"])("they never land elsewhere after %s", async (move) => {
	const { promise, resolve } = Promise.withResolvers();
	await using lab = await start("always", { summarise: () => promise });
	await lab.pi.prompt("Work");
	await expect.poll(() => lab.model.summaries.length).toBe(1);
	const command = { tree: `/go-to ${(await lab.pi.entries())[5].id}`, reload: "/reload-now" }[move];
	await (command ? lab.pi.prompt(command) : lab.pi.send(move));
	await expect.poll(() => lab.model.summaries[0].signal.aborted).toBe(true);
	resolve("LATE");
	expect([await stored(lab.pi), lab.pi.errors]).toEqual([[], []]);
});

test("a summary of stock Pi's is carried as notes", async () => {
	await using lab = await start("off", { summarise: () => "BY STOCK PI", respond: script(...toolTurns(12, 3000)) });
	await lab.pi.close();
	const stock = await lab.rpc({ session: lab.launch.session });
	await stock.send("compact");
	await stock.close();
	const pi = await lab.rpc(lab.launch);
	await pi.prompt("Work");
	expect((await pi.compactions()).at(-1)).toMatchObject({
		summary: expect.stringContaining("BY STOCK PI"),
		details: { version: 1 },
	});
});

test("the digest after 50 compactions, with new files in each, equals that of one, and does not grow", async () => {
	const turns = toolTurns(110, 15_000).map(({ calls }, n) => ({
		calls: [...calls, ...call("write", { path: `dir/file-${n}.txt`, content: "x" }).calls],
	}));
	await using lab = await start("off", { respond: script(...turns, "done") });
	expect(await lab.pi.prompt("Never publish without my review.")).toBe("done");
	const entries = await lab.pi.entries();
	const compactions = await lab.pi.compactions();
	expect(compactions.length).toBeGreaterThanOrEqual(50);
	const last = compactions.at(-1);
	const raw = entries
		.slice(0, entries.indexOf(entries.find(({ id }) => id === last.id)))
		.filter(({ type }) => type === "message");
	const cut = raw.findIndex(({ id }) => id === last.firstKeptEntryId);
	expect(last.summary).toBe(digest(raw.slice(0, cut), { kept: raw.slice(cut), maxTokens: 4761 }).text);
	expect(last.summary).toContain("Never publish without my review.");
});
