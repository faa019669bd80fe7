import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as contracts from "@pi-bellows/contracts";
import { alone, COMPACTION_SUITE, CONTRACTS, createLab, generateSession, REPOSITORY } from "@pi-bellows/testkit";
import { expect, test } from "vitest";

const read = (path) => readFileSync(join(REPOSITORY, path), "utf8");
const exampleOf = (page) => /```ts\n(.*?)\n```/s.exec(read(page))[1];
const install = (lab, code) =>
	lab.write("example.ts", code.replace('"@pi-bellows/contracts"', JSON.stringify(CONTRACTS)));

test("the trigger in ten lines sets the limit, with nothing but the compactor", async () => {
	const code = exampleOf("docs/compaction.md");
	expect(code.split("\n")).toHaveLength(10);
	await using lab = await createLab();
	const session = lab.writeSession(generateSession({ tokens: 39_000 }));
	const pi = await lab.rpc({ extensions: [install(lab, code), alone("compactor")], session });
	expect(await pi.prompt("Go on")).toBe("ok");
	expect(pi.notices).toEqual([expect.stringMatching(/^Compacted .* Limit: my-trigger/)]);
});

test("the contract's example adds its section, engine and subcommand", async () => {
	await using lab = await createLab();
	const extensions = [install(lab, exampleOf("docs/events.md")), ...COMPACTION_SUITE];
	const pi = await lab.rpc({ extensions, session: lab.writeSession(generateSession({ tokens: 46_000 })) });
	await pi.prompt("Go on");
	expect(lab.model.latest.text).toContain("Staging is frozen.");
	expect(pi.notices[0]).toContain("it is only an example");
	expect(await pi.prompt("/fast count")).toBe("1 so far");
});

test("the contract's page names every event, query and entry", () => {
	const names = Object.entries(contracts).flatMap(([name, value]) =>
		value.channel ? name : (value.customType?.replace("pi-bellows:", "") ?? []),
	);
	expect(names.length).toBeGreaterThan(20);
	expect(names.filter((name) => !read("docs/events.md").includes(`\`${name}\``))).toEqual([]);
});

test("the configuration examples take effect", async () => {
	const examples = [...read("docs/configuration.md").matchAll(/```json (\S+)\n(.*?)\n```/gs)];
	const agentFiles = Object.fromEntries(examples.map(([, path, json]) => [path, json]));
	await using lab = await createLab({ agentFiles, models: [{ id: "main", contextWindow: 100_000 }] });
	const pi = await lab.rpc({ extensions: COMPACTION_SUITE });
	expect([examples.length, pi.notices]).toEqual([3, []]);
	expect(await pi.prompt("/gate-compact")).toContain("percent 80, tokens 120000");
	expect(await pi.prompt("/fast status")).toMatch(/75k tokens, set by auto-trigger \(configured\).*Notes +not due/s);
});

test("every link in the manual leads to a file and a heading", () => {
	const slugOf = (heading) =>
		heading
			.toLowerCase()
			.replace(/[^\w -]/g, "")
			.replaceAll(" ", "-");
	const links = globSync(["README.md", "docs/*.md"], { cwd: REPOSITORY }).flatMap((page) =>
		[...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
			page,
			path: file ? join(dirname(page), file) : page,
			anchor,
		})),
	);
	const anchorsOf = (path) => [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) => slugOf(heading));
	const broken = links.filter(
		({ path, anchor }) => !existsSync(join(REPOSITORY, path)) || (anchor && !anchorsOf(path).includes(anchor)),
	);
	expect([links.length > 50, broken]).toEqual([true, []]);
});
