import { installPacked } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { MARK, rtkLab } from "./rtk-lab.ts";

test.each([
	[["rtk-bridge"], "/fast-rtk"],
	[["pi-bellows"], "/fast rtk"],
	[["pi-bellows", "rtk-bridge"], "/fast rtk"],
])("installed from the tarballs %j, it rewrites once and answers %s", async (packages, command) => {
	await using lab = await rtkLab();
	await installPacked(lab, ...packages);
	const pi = await lab.rpc();
	expect(await lab.bash(pi, "ls src")).toBe(`~ a.txt\n\n${MARK}`);
	expect(lab.toolNames()).toEqual(expect.arrayContaining(["fast_read", "fast_write"]));
	expect([...pi.notices, ...pi.errors]).toEqual([]);
	expect(await pi.prompt(command)).toContain("RTK 1.2.0");
	const { commands } = await pi.send("get_commands");
	expect(commands.some(({ name }) => name === "fast-rtk")).toBe(command === "/fast-rtk");

	await pi.send("new_session");
	expect(await lab.bash(pi, "ls src")).toBe(`~ a.txt\n\n${MARK}`);
});
