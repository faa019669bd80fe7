import { execFileSync } from "node:child_process";
import { cpSync, globSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { createLab, PI_CLI, REPOSITORY } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { publishedPackages, readManifest } from "../src/workspace.ts";

const { parseChangelog } = await import(join(dirname(PI_CLI), "..", "utils", "changelog.js"));

test("one changeset versions every package, and reaches the changelog of each that bundles the change", async () => {
	await using lab = await createLab();
	const manifests = globSync(["package.json", "{packages,apps}/*/package.json"], { cwd: REPOSITORY });
	for (const path of [...manifests, "pnpm-workspace.yaml", ".changeset/config.json"]) {
		cpSync(join(REPOSITORY, path), join(lab.cwd, path));
	}
	lab.write(".changeset/change.md", '---\n"@pi-bellows/compactor": major\n---\n\nCuts are better.\n');
	const env = { ...lab.env, PATH: join(REPOSITORY, "node_modules", ".bin") + delimiter + lab.env.PATH };
	execFileSync("git", ["init", "-q", "-b", "main"], { cwd: lab.cwd, env });
	execFileSync(process.execPath, [join(import.meta.dirname, "..", "src", "version.ts")], { cwd: lab.cwd, env });

	const major = Number.parseInt(readManifest(REPOSITORY).version, 10) + 1;
	const version = `${major}.0.0`;
	const packages = publishedPackages(lab.cwd);
	expect(new Set([readManifest(lab.cwd), ...packages].map((manifest) => manifest.version))).toEqual(new Set([version]));
	const ranges = manifests
		.map((path) => readManifest(join(lab.cwd, dirname(path))))
		.flatMap(({ dependencies, devDependencies }) => Object.entries({ ...dependencies, ...devDependencies }))
		.filter(([name, range]) => range !== "*" && packages.some((sibling) => sibling.name === name));
	expect(new Set(ranges.map(([, range]) => range))).toEqual(new Set([version]));

	const told = packages.filter(({ folder }) => {
		const [newest] = parseChangelog(join(lab.cwd, folder, "CHANGELOG.md"));
		expect(newest).toMatchObject({ major, minor: 0, patch: 0 });
		return newest.content.includes("Cuts are better.");
	});
	expect(told.map(({ name }) => name)).toEqual(expect.arrayContaining(["pi-bellows", "@pi-bellows/gate-trigger"]));
	expect(told.map(({ name }) => name)).not.toContain("@pi-bellows/contracts");
});
