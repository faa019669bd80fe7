import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createLab } from "@pi-bellows/testkit";
import { expect, test } from "vitest";

const KIT = join(import.meta.dirname, "..");

/** An extension that is built on a copy of the kit with this version. */
function release(lab, version, kind = "bundled") {
	const folder = join(lab.root, version);
	cpSync(join(KIT, "src"), join(folder, "src"), { recursive: true });
	symlinkSync(join(KIT, "node_modules"), join(folder, "node_modules"));
	lab.write(join(folder, "package.json"), { ...JSON.parse(readFileSync(join(KIT, "package.json"), "utf8")), version });
	return lab.write(
		join(folder, "part.ts"),
		`import { definePart } from "./src/part.ts";
		export default definePart({ id: "sample", start: (host) => host.notify("${version} " + host.standalone) }).${kind};`,
	);
}

test("of several copies only the newest starts, in any order, and it knows that one was installed by itself", async () => {
	await using lab = await createLab();
	const copies = [release(lab, "1.9.0", "standalone"), release(lab, "1.10.0"), release(lab, "1.10.0-rc.1")];
	for (const extensions of [copies, copies.toReversed()]) {
		const pi = await lab.rpc({ extensions });
		await pi.send("new_session");
		expect([new Set(pi.notices), pi.errors]).toEqual([new Set(["1.10.0 true"]), []]);
		expect(pi.notices).toHaveLength(2);
	}
});
