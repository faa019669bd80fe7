import { appendFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { compactionFailed } from "@pi-bellows/contracts";
import { errorMessage, type Host } from "@pi-bellows/extension-kit";

const ROTATE_AT_BYTES = 512 * 1024;

/** A provider's error can quote the request, so the log gets only one of these words, or a status code. */
const CAUSE = /\b(empty|incomplete|interrupted|timed out|timeout|[45]\d\d)\b/;

/** Tells the user of cancelled and failed compactions, and logs them without any session content. */
export function reportFailures(host: Host): void {
	const path = join(host.agentDir, "pi-auto-compact.log");
	host.bus.on(compactionFailed, ({ outcome, engine, reason }) => {
		// An engine's failure is told in the notice of the compaction that took its place.
		if (outcome === "cancelled") host.notify("Compaction cancelled. The session is unchanged.");
		else if (!engine) host.notify(`The session was not compacted. ${reason}`, "warning");
		const record = { time: new Date().toISOString(), outcome, engine, cause: CAUSE.exec(reason)?.[0] ?? "other" };
		try {
			if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > ROTATE_AT_BYTES) renameSync(path, `${path}.1`);
			appendFileSync(path, `${JSON.stringify(record)}\n`, { mode: 0o600 });
		} catch (error) {
			host.warnOnce(`Could not write ${path}: ${errorMessage(error)}`);
		}
	});
}
