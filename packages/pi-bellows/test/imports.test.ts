import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@pi-bellows/testkit";
import { expect, test } from "vitest";

const EXTENSION_LAYER = 3;
const LAYERS = { contracts: 0, "compaction-core": 0, "extension-kit": 1, compactor: 2, "pi-bellows": 4, testkit: 4 };
const layerOf = (name) => LAYERS[name] ?? EXTENSION_LAYER;

const sources = globSync("packages/*/src/**/*.ts", { cwd: REPOSITORY }).map((path) => ({
	path,
	owner: path.split(/[\\/]/)[1],
	text: readFileSync(join(REPOSITORY, path), "utf8"),
}));

test("imports run one way, and no extension imports another", () => {
	const imports = sources.flatMap(({ path, owner, text }) =>
		[...text.matchAll(/(?:from |import\()"(?:@pi-bellows\/([\w-]+)|(?:\.\.\/)+([\w-]+)\/src\/)/g)].map((match) => ({
			path,
			owner,
			target: match[1] ?? match[2],
		})),
	);
	expect(imports.length).toBeGreaterThan(100);
	expect(imports.filter(({ owner, target }) => owner !== target && layerOf(target) >= layerOf(owner))).toEqual([]);
});

test("the core does no I/O, reads no clock, and takes only types from Pi", () => {
	const forbidden =
		/^import (?!type )[^;]*from "(@earendil-works|typebox|node:(?!buffer))|Date\.now|new Date\(\)|performance\.now|Math\.random|process\.env/m;
	const core = sources.filter(({ owner }) => owner === "compaction-core");
	expect(core.length).toBeGreaterThan(10);
	expect(core.filter(({ text }) => forbidden.test(text)).map(({ path }) => path)).toEqual([]);
});
