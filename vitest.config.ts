import { defineConfig } from "vitest/config";

export default defineConfig({
	test: {
		include: ["{packages,apps}/*/test/**/*.test.ts"],
		// Most tests start real Pi processes, which take seconds on a loaded machine.
		testTimeout: 180_000,
		hookTimeout: 300_000,
		expect: { poll: { timeout: 60_000, interval: 25 } },
		maxWorkers: "100%",
	},
});
