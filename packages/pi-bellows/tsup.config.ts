import { defineConfig, type Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const HOST_MODULES = [
	"@earendil-works/pi-ai",
	"@earendil-works/pi-ai/compat",
	"@earendil-works/pi-coding-agent",
	"@earendil-works/pi-tui",
	"typebox",
];
const HOST = "globalThis.piBellowsHostModules";

/**
 * Only Pi's loader can supply Pi's modules, and it runs every file that needs them anew for each of the ten entries.
 * So each entry hands those modules over, and all other code loads natively, once. Its file names are hashes, so that
 * `/reload` picks up an update.
 */
const loadNatively: Plugin = {
	name: "load-natively",
	setup(build) {
		build.onResolve({ filter: /^(@earendil-works\/|typebox)/ }, ({ path, namespace }) => {
			if (!HOST_MODULES.includes(path)) throw new Error(`Add ${path} to HOST_MODULES`);
			return namespace === "entry" ? { path, external: true } : { path, namespace: "host", sideEffects: false };
		});
		build.onResolve({ filter: /parts/ }, ({ path, kind }) =>
			kind === "entry-point" ? { path, namespace: "entry" } : undefined,
		);
		build.onLoad({ filter: /./, namespace: "entry" }, ({ path }) => ({
			resolveDir: ".",
			contents: [
				...HOST_MODULES.map((name, index) => `import * as module${index} from "${name}";`),
				`${HOST} ??= {};`,
				...HOST_MODULES.map((name, index) => `${HOST}["${name}"] = module${index};`),
				`export default (await import(${JSON.stringify(path)})).default;`,
			].join("\n"),
		}));
		build.onLoad({ filter: /./, namespace: "host" }, async ({ path }) => ({
			contents: [
				`const take = (name) => ${HOST}["${path}"][name];`,
				...Object.keys(await import(path))
					.filter((name) => name !== "default")
					.map((name) => `export const ${name} = /* @__PURE__ */ take("${name}");`),
			].join("\n"),
		}));
	},
};

export default defineConfig({
	entry: ["src/parts/*.ts"],
	format: "esm",
	target: "node22",
	clean: true,
	noExternal: [/./],
	esbuildPlugins: [loadNatively],
});
