// The steps of the publish workflow. They import nothing but Node, so the job that may publish installs nothing.
import { parseArgs } from "node:util";
import { checkRelease } from "./guard.ts";
import { unpublished, verifyPublished } from "./registry.ts";
import { packAll, tarballsIn } from "./tarballs.ts";

const USAGE =
	"Usage: release.ts check TAG | pack FOLDER REPOSITORY_URL | pending FOLDER TAG | verify FOLDER [--wait SECONDS]";

async function main(root: string): Promise<void> {
	const { values, positionals } = parseArgs({
		allowPositionals: true,
		options: { wait: { type: "string", default: "600" } },
	});
	const [step, first, second] = positionals;
	if (step === "check" && first) return checkRelease(root, first);
	if (step === "pack" && first && second) return packAll(root, first, second);
	if (step === "verify" && first) return verifyPublished(tarballsIn(root, first), Number(values.wait) * 1000);
	if (step !== "pending" || !first || !second) throw new Error(USAGE);
	const pending = unpublished(tarballsIn(root, first));
	checkRelease(root, second);
	for (const { path } of pending) console.log(path);
}

await main(process.cwd()).catch((error: Error) => {
	console.error(error.message);
	process.exitCode = 1;
});
