import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Package, sourcesOf } from "./workspace.ts";

const BUMPS = ["major", "minor", "patch"];

export const pendingChangesets = (root: string): string[] =>
	readdirSync(join(root, ".changeset")).filter((name) => /(?<!^README)\.md$/.test(name));

/**
 * Makes each changeset name every package that is built from one that it names. Changesets passes over bundled
 * siblings, so the changelog that Pi shows for the meta-package would otherwise be empty.
 */
export function spreadChangesets(root: string, all: Package[]): void {
	for (const name of pendingChangesets(root)) {
		const path = join(root, ".changeset", name);
		const text = readFileSync(path, "utf8");
		const [header = ""] = /^\s*---[\s\S]*?(?=^---)/m.exec(text) ?? [];
		const named = new Map(header.matchAll(/([\w@/-]+)["']?\s*:\s*["']?(\w+)/g).map(([, key, bump]) => [key, bump]));
		const added = all.flatMap((found) => {
			const sources = [...sourcesOf(found, all)];
			const bump = BUMPS.find((size) => sources.some((source) => named.get(source.name) === size));
			return bump && !named.has(found.name) ? `"${found.name}": ${bump}\n` : [];
		});
		writeFileSync(path, header + added.join("") + text.slice(header.length));
	}
}
