import { beforeEach } from "vitest";
import { Terminal } from "../src/lab/terminal.ts";

// In CI a missing tmux must fail, so that no test is skipped unnoticed.
if (!process.env.CI) {
	beforeEach(({ skip }) => {
		Terminal.withoutTmux = () => skip("tmux is not installed");
	});
}
