import { setFlagsFromString } from "node:v8";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { collect } from "../collect.ts";

/** Adds `/heap`, which gives the MiB that Pi holds after a collection. */
export default function heapProbe(pi: ExtensionAPI): void {
	// V8 drops unused code at times of its own choosing, which moves the figure by megabytes.
	setFlagsFromString("--no-flush-bytecode");
	pi.registerCommand("heap", {
		async handler(_args, ctx) {
			collect();
			collect();
			const { heapUsed, arrayBuffers } = process.memoryUsage();
			ctx.ui.notify(String((heapUsed + arrayBuffers) / 2 ** 20));
		},
	});
}
