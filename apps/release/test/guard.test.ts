import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { createLab, sendJson, serve } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { tarballsIn } from "../src/tarballs.ts";

const RELEASE = join(import.meta.dirname, "..", "src", "release.ts");

/** A repository that is ready to release v1.2.3, with its origin, its tarballs and a registry that can only be read. */
async function createScratch() {
	const resources = new AsyncDisposableStack();
	const files = {
		".changeset/README.md": "",
		"packages/app/package.json": { name: "app", version: "1.2.3", dependencies: { "@scratch/lib": "1.2.3" } },
		"packages/app/CHANGELOG.md": "## 1.2.3\n",
		"packages/lib/package.json": { name: "@scratch/lib", version: "1.2.3" },
		"packages/lib/CHANGELOG.md": "## 1.2.3\n",
		"apps/tool/package.json": { name: "tool", version: "0.0.0", private: true },
		"../tarballs/app-1.2.3.tgz": "app",
		"../tarballs/scratch-lib-1.2.3.tgz": "lib",
	};
	const lab = resources.use(await createLab({ files }));
	const registry = { packages: new Map(), status: 404, onRequest: () => {} };
	const { url } = resources.use(
		await serve((request, response) => {
			expect(request.method).toBe("GET");
			const found = registry.packages.get(decodeURIComponent(request.url.slice(1)));
			sendJson(response, found ? 200 : registry.status, found ?? {});
			registry.onRequest();
		}),
	);
	const npm = { npm_config_registry: url, npm_config_update_notifier: "false", npm_config_fetch_retries: "0" };
	const options = { cwd: lab.cwd, env: { ...lab.env, ...npm }, stdio: "pipe" };
	const git = (line) => execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@t", ...line.split(" ")], options);
	const commit = () => ["add -A", "commit --allow-empty -m change"].map(git);
	const tag = () => ["tag -f -a v1.2.3 -m release", "push -f origin main v1.2.3"].map(git);
	for (const line of ["init -b main", "init --bare ../origin", "remote add origin ../origin"]) git(line);
	commit();
	tag();
	return {
		lab,
		git,
		commit,
		tag,
		registry,
		tarballs: tarballsIn(lab.cwd, join(lab.root, "tarballs")),
		list({ name, version, integrity }, latest = version) {
			const versions = { [latest]: { name, version: latest }, [version]: { name, version, dist: { integrity } } };
			registry.packages.set(name, { name, versions, "dist-tags": { latest } });
		},
		release: (...args) =>
			new Promise((resolve) => {
				execFile(process.execPath, [RELEASE, ...args], options, (error, stdout, stderr) =>
					resolve({ code: error?.code ?? 0, stdout, stderr }),
				);
			}),
		[Symbol.asyncDispose]: () => resources.disposeAsync(),
	};
}

const refusal = (cause) => ({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });

const released = (path, content) => (scratch) => {
	scratch.lab.write(path, content);
	scratch.commit();
	scratch.tag();
};

function moveMain({ git, commit }) {
	commit();
	git("push origin main");
	git("checkout v1.2.3");
}

test.for([
	["the tree is not clean", ({ lab }) => lab.write("packages/lib/stray.js", "")],
	["origin's main is", moveMain],
	["origin's tag v1.2.3 is missing", ({ git }) => git("push origin :v1.2.3")],
	["origin's tag v1.2.3 is", ({ git, commit }) => commit() && git("push origin main")],
	["lib has version 1.2.2", released("packages/lib/package.json", { name: "@scratch/lib", version: "1.2.2" })],
	["app has no changelog entry", released("packages/app/CHANGELOG.md", "## 1.2.30\n")],
	["not in the version: late.md", released(".changeset/late.md", "")],
])("the guard refuses: %s", async ([cause, spoil]) => {
	await using scratch = await createScratch();
	expect(await scratch.release("check", "v1.2.3")).toEqual({ code: 0, stdout: "", stderr: "" });
	spoil(scratch);
	expect(await scratch.release("check", "v1.2.3")).toEqual(refusal(cause));
});

test("what is pending is listed in order, and only if the release still holds after the registry was asked", async () => {
	await using scratch = await createScratch();
	const [lib, app] = scratch.tarballs;
	const pending = () => scratch.release("pending", "../tarballs", "v1.2.3");
	expect(await scratch.release("check", "main")).toEqual(refusal("must be like v1.2.3"));
	expect([lib.name, (await pending()).stdout]).toEqual(["@scratch/lib", `${lib.path}\n${app.path}\n`]);

	scratch.list({ ...lib, integrity: app.integrity });
	expect(await pending()).toEqual(refusal("already published, with other content"));
	scratch.list(lib);
	scratch.registry.status = 500;
	expect(await pending()).toEqual(refusal("cannot be asked about app"));
	scratch.list({ ...app, version: "1.2.2" });
	expect((await pending()).stdout).toBe(`${app.path}\n`);

	scratch.registry.onRequest = () => {
		scratch.registry.onRequest = () => {};
		moveMain(scratch);
	};
	expect(await pending()).toEqual(refusal("origin's main is"));
});

test("verify waits for the registry, and names what it lacks", async () => {
	await using scratch = await createScratch();
	const [lib, app] = scratch.tarballs;
	const verify = (seconds) => scratch.release("verify", "../tarballs", "--wait", seconds);
	scratch.list({ ...lib, integrity: app.integrity });
	expect(await verify("0")).toEqual(refusal("lib@1.2.3: the registry has other content\n- app@1.2.3: it is not on"));
	scratch.list(lib, "1.2.2");
	scratch.list(app);
	expect(await verify("0")).toEqual(refusal("latest is 1.2.2"));
	scratch.registry.onRequest = () => scratch.list(lib);
	expect((await verify("100")).code).toBe(0);
});
