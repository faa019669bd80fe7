import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Manifest {
	name: string;
	version: string;
	private?: boolean;
	dependencies?: Record<string, string>;
	devDependencies?: Record<string, string>;
	peerDependencies?: Record<string, string>;
}

export interface Package extends Manifest {
	/** From the root of the repository. */
	folder: string;
}

export const readManifest = (folder: string): Manifest =>
	JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

export function updateManifest(folder: string, fields: object): void {
	writeFileSync(
		join(folder, "package.json"),
		`${JSON.stringify({ ...readManifest(folder), ...fields }, null, "\t")}\n`,
	);
}

/** The packages that are published, each after those that it is built from. */
export function publishedPackages(root: string): Package[] {
	const all = ["packages", "apps"]
		.flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
		.filter((folder) => statSync(join(root, folder, "package.json"), { throwIfNoEntry: false }))
		.map((folder) => ({ ...readManifest(join(root, folder)), folder }))
		.filter((manifest) => !manifest.private);
	return all.toSorted((a, b) => sourcesOf(a, all).size - sourcesOf(b, all).size);
}

/** A package, and every sibling that it bundles or depends on, however indirectly. */
export function sourcesOf(start: Package, all: Package[]): Set<Package> {
	const sources = new Set([start]);
	for (const { dependencies, devDependencies } of sources) {
		for (const sibling of all) if (sibling.name in { ...dependencies, ...devDependencies }) sources.add(sibling);
	}
	return sources;
}
