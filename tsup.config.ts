import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Every package builds from this file. Its `exports` are its entries; its `dependencies` and peers stay
// external, and whatever it takes from `devDependencies` is bundled.
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const sources = Object.values<string>(manifest.exports).filter((path) => path.endsWith(".ts"));

export default defineConfig({
	entry: sources,
	format: "esm",
	target: "node22",
	clean: true,
	external: [/^@earendil-works\//, /^typebox/],
});
