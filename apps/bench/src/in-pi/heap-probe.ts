import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** Adds `/heap`, which gives the bytes that Pi holds after a collection. Node needs `--expose-gc`. */
export default function heapProbe(pi: ExtensionAPI): void {
	pi.registerCommand("heap", {
		async handler(_args, ctx) {
			if (!globalThis.gc) throw new Error("Node was started without --expose-gc");
			globalThis.gc();
			globalThis.gc();
			const { heapUsed, arrayBuffers } = process.memoryUsage();
			ctx.ui.notify(String(heapUsed + arrayBuffers));
		},
	});
}
