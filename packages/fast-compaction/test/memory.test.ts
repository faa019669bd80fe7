import { alone, call, createLab, filler, HELPER, script, toolTurns } from "@pi-bellows/testkit";
import { expect, test } from "vitest";

const RULES = [
	"Never touch the migrations folder.",
	"发布之前必须先让我审核。",
	"Use tabs.",
	"I was wrong: use spaces.",
];
const SKILLS = ["deploy", "review", "triage", "release", "profile", "migrate"].map((name) => `skills/${name}/SKILL.md`);

test("after ten compactions and a restart, the model still has the rules, the skills and what is finished", async () => {
	const files = Object.fromEntries(SKILLS.map((path, seed) => [path, `# ${path}\n${filler(600, { seed })}`]));
	files["billing/AGENTS.md"] = "Amounts are whole cents.";
	await using lab = await createLab({ files, agentFiles: { "pi-bellows.json": { notes: "off" } } });
	const extensions = [alone("fast-compaction"), HELPER];
	const pi = await lab.rpc({ extensions });
	const ask = (prompt, ...replies) => {
		lab.model.respond = script(...replies);
		return pi.prompt(prompt);
	};
	const reads = Object.keys(files).map((path) => call("read", { path }));
	await ask(
		`Rename the helper. ${filler(150)} ${RULES[0]} ${RULES[1]} ${RULES[2]} ${filler(150)}`,
		...reads,
		"Renamed.",
	);
	await ask(`${RULES[3]} Which port does it use?`, "Port 8123.");
	await ask("Now port the parser.", ...toolTurns(24, 15_000), "Half of it is ported.");
	expect((await pi.compactions()).length).toBeGreaterThanOrEqual(10);
	const session = await pi.sessionFile();
	await pi.close();

	await lab.run(["-p", "Go on"], { extensions, session });
	const { text } = lab.model.latest.messages[0];
	const positions = RULES.map((rule) => text.indexOf(rule));
	expect(positions).not.toContain(-1);
	expect(positions).toEqual(positions.toSorted((a, b) => a - b));
	expect(text).toMatch(/Reply: Renamed\..*Reply: Port 8123\..*Now port the parser.*in progress/s);
	expect(text.match(/in progress/g)).toHaveLength(1);
	expect(text).toContain("Amounts are whole cents.");
	expect(SKILLS.filter((path) => !text.includes(path))).toEqual([]);
});
