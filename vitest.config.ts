import { defineConfig } from "vitest/config";

export default defineConfig({
	test: {
		include: ["{packages,apps}/*/test/**/*.test.ts"],
		setupFiles: [
			// The test kit disposes with it, and Node 22 lacks it.
			...("AsyncDisposableStack" in globalThis ? [] : ["core-js/actual/async-disposable-stack/index.js"]),
			"packages/testkit/test/skip-without-tmux.ts",
		],
		// Most tests start real Pi processes, which take seconds on a loaded machine.
		testTimeout: 180_000,
		hookTimeout: 300_000,
		expect: { poll: { timeout: 60_000, interval: 25 } },
		maxWorkers: "100%",
	},
});
