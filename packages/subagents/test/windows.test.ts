import { ChildProcess, execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import { hideConsoles } from "../src/process/hide-consoles.ts";

test("a worker's programs are started with their console hidden, whoever starts them", async () => {
	using spawn = vi.spyOn(ChildProcess.prototype, "spawn");
	hideConsoles();
	const { stdout } = await promisify(execFile)(process.execPath, ["-p", "6 * 7"]);
	expect(stdout.trim()).toBe("42");
	expect(spawn).toHaveBeenCalledWith(expect.objectContaining({ windowsHide: true }));
});
