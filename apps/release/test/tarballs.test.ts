import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { createLab, generateSession, REPOSITORY } from "@pi-bellows/testkit";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { packAll, tarballsIn } from "../src/tarballs.ts";
import { publishedPackages } from "../src/workspace.ts";

const URL_OF_REPOSITORY = "https://git.example/owner/name";
const SUPPLIED_BY_PI = /^(@earendil-works\/|typebox$)/;
const IMPORT = /(?:(?:^(?:import|export)\b[^"\n]*|\})\s?from\s?|\b(?:import|require)\()"([@a-z][\w@/:.-]*)"/gm;

const lab = await createLab();
const packages = publishedPackages(REPOSITORY);
beforeAll(() => packAll(REPOSITORY, lab.root, URL_OF_REPOSITORY));
afterAll(() => lab[Symbol.asyncDispose]());

const pathOf = (name) => tarballsIn(REPOSITORY, lab.root).find((tarball) => tarball.name === name).path;

function open(name) {
	const bytes = new Uint8Array(readFileSync(pathOf(name)));
	const contents = createPackageFromTarballData(bytes);
	const root = `/node_modules/${name}/`;
	const read = (file) => contents.readFile(root + file);
	const files = contents.listFiles().map((file) => file.slice(root.length));
	return { bytes, contents, read, files, manifest: JSON.parse(read("package.json")) };
}

describe.each(packages.map(({ name, folder }) => [name, folder]))("%s", (name, folder) => {
	test("passes publint, and are-the-types-wrong where it exports types", async () => {
		const { bytes, contents, manifest } = open(name);
		const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
		expect(messages.map((message) => formatMessage(message, pkg, { color: false }))).toEqual([]);

		if (!JSON.stringify(manifest.exports ?? {}).includes('"types"')) return;
		const { types, problems } = await checkPackage(contents);
		expect(types).toEqual({ kind: "included" });
		// The packages are ES modules, for a Node that reads `exports`.
		expect(problems.filter(({ resolutionKind }) => !["node10", "node16-cjs"].includes(resolutionKind))).toEqual([]);
	});

	test("holds what Pi and npm need, and declares what it imports", () => {
		const { read, files, manifest } = open(name);
		const { dependencies = {}, peerDependencies = {}, peerDependenciesMeta, pi, keywords = [], bin } = manifest;
		const beside = files.filter((file) => !file.startsWith("dist/") && file !== "CHANGELOG.md");
		expect(beside.sort()).toEqual(["LICENSE", "README.md", "package.json"]);
		expect(manifest.files).toContain("CHANGELOG.md");
		expect(manifest).toMatchObject({
			version: packages[0].version,
			repository: { url: `git+${URL_OF_REPOSITORY}.git`, directory: folder },
		});
		expect(keywords.includes("pi-package")).toBe(pi !== undefined);
		expect(files).toEqual(expect.arrayContaining((pi?.extensions ?? []).map(posix.normalize)));

		const code = files.filter((file) => /\.[cm]?[jt]s$/.test(file)).map(read);
		const imported = code.flatMap((text) => [...text.matchAll(IMPORT)].map(([, specifier]) => specifier));
		const needed = imported
			.filter((specifier) => !isBuiltin(specifier))
			.map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
		expect(needed.length).toBeGreaterThan(0);
		expect([...new Set(needed)].filter((other) => !(other in { ...dependencies, ...peerDependencies }))).toEqual([]);
		expect(Object.keys(dependencies).filter((other) => SUPPLIED_BY_PI.test(other))).toEqual([]);
		// Pi supplies its packages to an extension. For the command line, npm has to install them.
		for (const [peer, range] of Object.entries(peerDependencies)) {
			expect([range === "*", peerDependenciesMeta?.[peer]?.optional === true]).toEqual([!bin, !bin]);
		}
		if (pi) expect(read("LICENSE")).toContain("This package bundles zod");
	});
});

test("the packed command line needs no sibling, and Pi only to replay", () => {
	const folder = join(lab.root, "cli");
	mkdirSync(join(folder, "node_modules"), { recursive: true });
	execFileSync("tar", ["-xzf", pathOf("@pi-bellows/cli"), "-C", folder, "--strip-components=1"]);
	const session = lab.writeSession(generateSession({ tokens: 60_000 }));
	const bin = join(folder, open("@pi-bellows/cli").manifest.bin.bellows);
	const bellows = (command) => JSON.parse(execFileSync(bin, [command, session, "--json"], { env: lab.env }));
	expect(bellows("digest").messages).toBeGreaterThan(50);
	symlinkSync(join(REPOSITORY, "node_modules", "@earendil-works"), join(folder, "node_modules", "@earendil-works"));
	expect(bellows("replay").total.bellows.compactions).toBeGreaterThan(0);
});
