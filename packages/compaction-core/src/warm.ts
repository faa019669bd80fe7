import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { analysisOf } from "./digest/analysis.ts";
import { visibleHistory } from "./history.ts";
import { signatureOf } from "./recall/signature.ts";

/**
 * Indexes the entries of a branch that are new, so that the next `digest` or `recall` has little left to do. With
 * `search: false` it prepares only the digest.
 */
export function warm(branch: readonly SessionEntry[], { search = true }: { search?: boolean } = {}): void {
	for (const item of visibleHistory(branch)) {
		analysisOf(item);
		if (search) signatureOf(item);
	}
}
