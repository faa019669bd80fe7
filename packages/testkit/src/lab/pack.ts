import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Lab } from "./lab.ts";
import { REPOSITORY } from "./paths.ts";

/** Packs a built package, given as a path in the checkout, into `destination` as it would be published. */
export async function pack(folder: string, destination: string): Promise<string> {
	const pnpm = join(REPOSITORY, "node_modules", ".bin", "pnpm");
	const args = ["pack", "--json", "--pack-destination", destination];
	const { stdout } = await promisify(execFile)(pnpm, args, { cwd: join(REPOSITORY, folder) });
	return JSON.parse(stdout).filename;
}

/** Installs built packages into the lab's Pi from their tarballs, with `pi install` and no registry. */
export async function installPacked(lab: Lab, ...names: string[]): Promise<void> {
	for (const name of names) {
		const source = `npm:${name === "pi-bellows" ? name : `@pi-bellows/${name}`}@file:${await pack(`packages/${name}`, lab.root)}`;
		const { code, stderr } = await lab.run(["install", source], { env: { npm_config_offline: "true" } });
		if (code !== 0) throw new Error(`pi install ${source} failed:\n${stderr}`);
	}
}
