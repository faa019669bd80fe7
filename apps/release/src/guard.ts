import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pendingChangesets } from "./changesets.ts";
import { run } from "./run.ts";
import { publishedPackages } from "./workspace.ts";

function gitProblems(root: string, tag: string): (string | false)[] {
	const git = (...args: string[]) => run(root, "git", ...args);
	const head = git("rev-parse", "HEAD");
	const changes = git("status", "--porcelain", "--untracked-files=all");
	// The remote is asked each time, since main and the tag can move while a release is tested.
	const listed = git("ls-remote", "origin", "refs/heads/main", `refs/tags/${tag}`, `refs/tags/${tag}^{}`);
	const remote = new Map(listed.split("\n").map((line) => line.split("\t").reverse() as [string, string]));
	const tagged = remote.get(`refs/tags/${tag}^{}`) ?? remote.get(`refs/tags/${tag}`);
	const main = remote.get("refs/heads/main");
	return [
		changes !== "" && `the tree is not clean:\n${changes}`,
		tagged !== head && `origin's tag ${tag} is ${tagged ?? "missing"}, and the checkout is ${head}`,
		main !== head && `origin's main is ${main ?? "missing"}, and the checkout is ${head}`,
	];
}

function versionProblems(root: string, version: string): (string | false)[] {
	const pending = pendingChangesets(root);
	const packages = publishedPackages(root).map((found) => {
		if (found.version !== version) return `${found.name} has version ${found.version}, not ${version}`;
		const changelog = join(root, found.folder, "CHANGELOG.md");
		const hasEntry = existsSync(changelog) && readFileSync(changelog, "utf8").split("\n").includes(`## ${version}`);
		return !hasEntry && `${found.name} has no changelog entry for ${version}`;
	});
	return [...packages, pending.length > 0 && `these changesets are not in the version: ${pending.join(", ")}`];
}

/** Throws unless this is a clean checkout of current main, at a tag that is every package's version. */
export function checkRelease(root: string, tag: string): void {
	if (!/^v\d+\.\d+\.\d+$/.test(tag)) throw new Error(`The tag must be like v1.2.3, not "${tag}".`);
	const problems = [...gitProblems(root, tag), ...versionProblems(root, tag.slice(1))].filter(Boolean);
	if (problems.length > 0) throw new Error(`${tag} cannot be released:\n- ${problems.join("\n- ")}`);
}
