import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:net";
import { basename, join } from "node:path";
import { REPOSITORY, sendJson, serve } from "@pi-bellows/testkit";

const UNTRACKED = new Set([".git", ".turbo", "dist", "node_modules"]);

/** Serves the working tree over the git protocol on loopback. */
export async function serveRepository({ root, env }) {
	const folder = join(root, "git/owner/pi-bellows.git");
	cpSync(REPOSITORY, folder, { recursive: true, filter: (path) => !UNTRACKED.has(basename(path)) });
	const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
	for (const args of [
		["init", "-qb", "main"],
		["add", "."],
		[...identity, "commit", "-qm", "Snapshot"],
	]) {
		execFileSync("git", args, { cwd: folder, env });
	}
	const server = createServer((socket) => {
		const args = ["daemon", "--inetd", "--export-all", "--log-destination=none", `--base-path=${join(root, "git")}`];
		const daemon = spawn("git", args, { env });
		socket.on("error", () => {}).pipe(daemon.stdin.on("error", () => {}));
		daemon.stdout.pipe(socket);
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	const source = `git:git://127.0.0.1:${server.address().port}/owner/pi-bellows.git`;
	return { source, [Symbol.dispose]: () => void server.close() };
}

/** A loopback registry of the checkout's direct dependencies, which records whose tarballs were fetched. */
export async function serveRegistry({ root }) {
	const fetched = [];
	const server = await serve((request, response) => {
		const [name, tarball] = decodeURIComponent(request.url.slice(1)).split("/-/");
		const [found] = globSync(
			["", "packages/*/", "apps/*/"].map((owner) => `${owner}node_modules/${name}`),
			{ cwd: REPOSITORY },
		);
		if (!found) return sendJson(response, 404, {});
		const folder = realpathSync(join(REPOSITORY, found));
		if (tarball) {
			fetched.push(name);
			cpSync(folder, join(root, "tarballs", name, "package"), { recursive: true });
			return void response.end(
				execFileSync("tar", ["cz", "package"], { cwd: join(root, "tarballs", name), maxBuffer: 2 ** 28 }),
			);
		}
		const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
		const dist = { tarball: `${server.url}/${name}/-/package.tgz` };
		sendJson(response, 200, {
			name,
			"dist-tags": { latest: version },
			versions: { [version]: { name, version, dist } },
		});
	});
	return Object.assign(server, { fetched });
}
