// Turns the changesets into versions and changelogs.
import { spreadChangesets } from "./changesets.ts";
import { run } from "./run.ts";
import { publishedPackages, readManifest, updateManifest } from "./workspace.ts";

const root = process.cwd();
spreadChangesets(root, publishedPackages(root));
run(root, "changeset", "version");
// For a git install, Pi reads the version of the root.
const { version } = readManifest("packages/pi-bellows");
updateManifest(root, { version });
console.log(`Every package is now ${version}.`);
