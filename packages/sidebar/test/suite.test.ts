import { call, createLab, filler, REPOSITORY, script, suitePart } from "@pi-bellows/testkit";
import { notAdmitted, startGateway } from "@pi-bellows/testkit/mantice";
import { never, parentAndWorkers, spawnAll, taskOf } from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { conversation, entriesIn, open, rail, SIDEBAR } from "./stage.ts";

const BIG = { columns: 200, rows: 70 };

test("with the whole suite, it shows a real goal, real workers and a digest compaction", async () => {
	await using lab = await createLab({ files: { "big.txt": filler(11_000) } });
	const worker = (request) => {
		const task = taskOf(request);
		if (task.startsWith("fail")) return { status: 400, message: "No such thing" };
		if (task.startsWith("yield")) return { text: "Half", stop: "length" };
		return request.last.role === "tool" ? never() : call("read", { path: "big.txt" });
	};
	const read = call("read", { path: "big.txt" });
	lab.model.respond = parentAndWorkers(
		script(read, read, read, read, read, "Read.", spawnAll("fail", "yield", "work"), never),
		worker,
	);
	const terminal = await open(lab, { extensions: [REPOSITORY], ...BIG });

	terminal.submit("Read it five times");
	await terminal.waitFor("Read.");
	const compacted = await rail(terminal, /▼ \d\d:\d\d digest [\d.]+ m?s +\d+k → [\d.]+k/);
	expect(compacted).toMatch(/■ digest +\d[\s\S]*notes[\s\S]*▼ \d\d:\d\d Read it five times/);

	terminal.submit("/goal Ship the billing export");
	await rail(terminal, /● active.*\nShip the billing export[\s\S]*■ workers [1-9]/);
	await rail(
		terminal,
		/✗ .* failed [\s\S]*No\s+such\s+thing[\s\S]*◆ .* yielded [\s\S]*● .* active .*\n {2}read big.txt/,
	);
	terminal.press("Escape");
	await rail(terminal, /GOAL ─+ ‖ paused/);
	terminal.submit("/reload");
	await terminal.waitFor("Reloaded");
	await rail(terminal, /digest [\d.]+ m?s[\s\S]*‖ paused[\s\S]*✗ .* failed/);
	terminal.submit("/new");
	await terminal.waitFor((screen) => screen.includes("New session started") && !/GOAL|WORKERS|▼/.test(screen));
});

test("a limit that the user sets shows at once, with who set it", async () => {
	await using lab = await createLab();
	const setter = lab.write(
		"../setter.ts",
		`export default (pi) => pi.registerCommand("limit", { handler: async (tokens) => {
			await null;
			pi.events.on("pi-bellows:limits", ({ reply }) => reply({ version: 1, source: "setter", tokens: +tokens, configured: true }));
		} });`,
	);
	const terminal = await open(lab, { extensions: [suitePart("gate-trigger"), SIDEBAR, setter], ...BIG });
	await rail(terminal, "limit set by");
	terminal.submit("/limit 30000");
	await rail(terminal, /\/30k[\s\S]*your limit, in setter/);
});

test("on a Mantice session the flash class writes summaries, and the backend shows", async () => {
	const respond = ({ tools }) =>
		tools.length > 0 ? { text: "ok", model: "large-2" } : { text: "A label", model: "tiny-1" };
	await using gateway = await startGateway({ respond });
	await using lab = await createLab();
	const session = lab.writeSession(conversation(["Please look into why the export drops its last page"]).entries);
	gateway.faults.push(notAdmitted());
	const launch = { session, args: ["--model", "mantice/fornace-max"], env: gateway.env };
	const terminal = await open(lab, { extensions: [suitePart("catalog"), SIDEBAR], ...launch, ...BIG });

	// The gateway's own recovery would repeat the request without a record, and tell the user that it waits.
	await rail(terminal, "A label");
	expect(entriesIn(session).flatMap(({ data }) => data?.step ?? [])).toEqual(["sent", "failed", "sent", "written"]);
	expect(gateway.calls.map(({ body }) => JSON.parse(body).model)).toEqual(["fornace-flash", "fornace-flash"]);
	terminal.submit("Hello");
	await rail(terminal, /mantice\/fornace-max.*\nserved by large-2/);
	expect(terminal.screen()).not.toContain("Mantice is busy");
});
