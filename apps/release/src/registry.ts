import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Tarball } from "./tarballs.ts";

interface Listing {
	dist: { integrity: string };
	"dist-tags": { latest?: string };
}

const POLL_MS = 10_000;

/** What npm's registry holds of a version, if anything. */
function listingOf({ name, version }: Tarball): Listing | undefined {
	const args = ["view", `${name}@${version}`, "--json", "--prefer-online"];
	const { status, stdout, stderr, error } = spawnSync("npm", args, { encoding: "utf8" });
	const [answer] = [JSON.parse(stdout || "{}")].flat();
	if (answer.error?.code === "E404") return undefined;
	if (status !== 0) throw new Error(`The registry cannot be asked about ${name}: ${error?.message ?? stderr}`);
	return answer;
}

/** The tarballs that are not published yet, so that an interrupted release can go on. */
export const unpublished = (tarballs: Tarball[]): Tarball[] =>
	tarballs.filter((tarball) => {
		const listing = listingOf(tarball);
		if (!listing || listing.dist.integrity === tarball.integrity) return !listing;
		throw new Error(`${tarball.name}@${tarball.version} is already published, with other content.`);
	});

function problemOf(tarball: Tarball): string | undefined {
	const listing = listingOf(tarball);
	if (!listing) return "it is not on the registry";
	if (listing.dist.integrity !== tarball.integrity) return "the registry has other content";
	const { latest } = listing["dist-tags"];
	return latest === tarball.version ? undefined : `latest is ${latest}`;
}

/** Throws unless the registry serves each tarball as `latest`. A registry can take a while to show a version. */
export async function verifyPublished(tarballs: Tarball[], waitMs: number): Promise<void> {
	const deadline = Date.now() + waitMs;
	const problems: string[] = [];
	for (const tarball of tarballs) {
		let problem = problemOf(tarball);
		while (problem && Date.now() < deadline) {
			await sleep(Math.min(POLL_MS, waitMs / 100));
			problem = problemOf(tarball);
		}
		if (problem) problems.push(`${tarball.name}@${tarball.version}: ${problem}`);
	}
	if (problems.length > 0) throw new Error(`The release is not whole:\n- ${problems.join("\n- ")}`);
}
