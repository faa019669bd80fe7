import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { run } from "./run.ts";
import { type Package, publishedPackages, sourcesOf, updateManifest } from "./workspace.ts";

export interface Tarball extends Package {
	path: string;
	integrity: string;
}

const fileOf = ({ name, version }: Package): string => `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;

/** The tarball of each published package, in the order in which to publish them. */
export const tarballsIn = (root: string, folder: string): Tarball[] =>
	publishedPackages(root).map((found) => {
		const path = resolve(folder, fileOf(found));
		return { ...found, path, integrity: `sha512-${createHash("sha512").update(readFileSync(path)).digest("base64")}` };
	});

/** The licences of the libraries that a package's build bundles, which those licences ask to be passed on. */
function bundledLicences(root: string, own: Package, all: Package[]): string {
	const external = { ...own.dependencies, ...own.peerDependencies };
	const licences = new Map<string, string>();
	for (const { folder, dependencies, devDependencies } of sourcesOf(own, all)) {
		for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
			if (name in external || name.startsWith("@pi-bellows/")) continue;
			licences.set(name, readFileSync(join(root, folder, "node_modules", name, "LICENSE"), "utf8"));
		}
	}
	return [...licences].map(([name, text]) => `\n---\n\nThis package bundles ${name}:\n\n${text}`).join("");
}

/** Packs the built packages. Provenance needs `repository`, which is set in the tarballs so that the tree stays clean. */
export function packAll(root: string, destination: string, repositoryUrl: string): void {
	const all = publishedPackages(root);
	const staging = mkdtempSync(join(tmpdir(), "bellows-pack-"));
	try {
		const staged = all.map((found) => {
			const folder = join(staging, found.folder);
			mkdirSync(folder, { recursive: true });
			run(join(root, found.folder), join(root, "node_modules", ".bin", "pnpm"), "pack", "--pack-destination", staging);
			run(staging, "tar", "-xzf", fileOf(found), "-C", folder, "--strip-components=1");
			updateManifest(folder, { repository: { type: "git", url: `git+${repositoryUrl}.git`, directory: found.folder } });
			appendFileSync(join(folder, "LICENSE"), bundledLicences(root, found, all));
			return folder;
		});
		mkdirSync(destination, { recursive: true });
		run(staging, "npm", "pack", "--ignore-scripts", "--pack-destination", resolve(destination), ...staged);
	} finally {
		rmSync(staging, { recursive: true });
	}
}
