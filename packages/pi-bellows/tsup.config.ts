import { globSync, readdirSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename } from "node:path";
import { defineConfig, type Options } from "tsup";

// Only Pi's loader can supply Pi's modules, and it runs every file that imports them anew for each of the ten entries.
// So the entries just hand those modules over, and the suite behind them loads natively, once.

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const PARTS = readdirSync("src/parts").map((file) => basename(file, ".ts"));
const HOST = "globalThis.piBellowsModules";
const HOST_MODULES = [
	"@earendil-works/pi-ai",
	"@earendil-works/pi-ai/compat",
	"@earendil-works/pi-coding-agent",
	"@earendil-works/pi-tui",
	"typebox",
];

async function standInFor(module: string): Promise<string> {
	// Importing a built-in as a module runs each of its lazy getters.
	const source = isBuiltin(module) ? `process.getBuiltinModule("${module}")` : `${HOST}["${module}"]`;
	const names = Object.keys(await import(module)).filter((name) => name !== "default");
	const exports = names.map((name) => `export const ${name} = /* @__PURE__ */ take("${name}");`);
	return [`const take = (name) => ${source}[name];`, ...exports].join("\n");
}

const suite: Plugin = {
	name: "suite",
	setup(build) {
		// With a hash in each name, `/reload` gets past Node's module cache after an update.
		build.initialOptions.entryNames = "[name]-[hash]";
		build.onResolve({ filter: /./ }, ({ path, kind }) => {
			if (kind === "entry-point") return { path: "suite", namespace: "suite" };
			if (HOST_MODULES.includes(path) || isBuiltin(path)) return { path, namespace: "host", sideEffects: false };
			if (/^(@earendil-works\/|typebox)/.test(path)) throw new Error(`Add ${path} to HOST_MODULES`);
			return undefined;
		});
		build.onLoad({ filter: /./, namespace: "suite" }, () => ({
			contents: PARTS.map((part) => `export { bundled as "${part}" } from "@pi-bellows/${part}";`).join("\n"),
			resolveDir: ".",
		}));
		build.onLoad({ filter: /./, namespace: "host" }, async ({ path }) => ({ contents: await standInFor(path) }));
	},
};

/** They are TypeScript files, since Pi first tries JavaScript natively, which can find another copy of its modules. */
async function writeEntries(): Promise<void> {
	const bundle = `./${globSync("suite-*.js", { cwd: "dist" })[0]}`;
	const imports = [...HOST_MODULES, bundle].map((name) => `modules["${name}"] ??= await import("${name}");`);
	for (const part of PARTS) {
		const lines = [`const modules = (${HOST} ??= {});`, ...imports, `export default modules["${bundle}"]["${part}"];`];
		writeFileSync(`dist/${part}.ts`, `${lines.join("\n")}\n`);
	}
}

export default defineConfig({
	entry: { suite: "package.json" },
	format: "esm",
	target: "node22",
	clean: true,
	// Less to read at each start, with the names left for stack traces.
	minifyWhitespace: true,
	minifySyntax: true,
	removeNodeProtocol: false,
	noExternal: [/./],
	esbuildPlugins: [suite],
	onSuccess: writeEntries,
});
