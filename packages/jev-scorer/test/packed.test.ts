import { installPacked } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { compact, engineOf, jevLab, workSession } from "./jev-lab.ts";

test.each([
	[["jev-scorer"], undefined, "jev"],
	[["pi-bellows"], undefined, "summary"],
	[["pi-bellows"], {}, "jev"],
	[["pi-bellows", "jev-scorer"], undefined, "jev"],
])("from the tarballs %j with the global file %j, /compact is answered by %s", async (packages, config, engine) => {
	await using lab = await jevLab({ config });
	await installPacked(lab, ...packages);
	const pi = await lab.resume(workSession(), { extensions: [] });
	expect(engineOf(await compact(pi))).toBe(engine);
	expect(lab.jev.requests).toHaveLength(engine === "jev" ? 1 : 0);
	expect(await pi.prompt("/fast-jev-status")).toMatch(engine === "jev" ? /^Jev is on/ : /^Jev is off/);
	expect(await pi.prompt("Go on")).toBe("ok");
	expect(pi.errors).toEqual([]);
});
