import { Buffer } from "node:buffer";
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { parseSessionEntries, type SessionEntry } from "@earendil-works/pi-coding-agent";

export const fileSize = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Follows a session file that another process appends to. */
export class SessionTail {
	readonly path: string;
	/** How much has been read. It always ends at a line. */
	bytes = 0;
	sessionId = "";

	constructor(path: string) {
		this.path = path;
	}

	/** The entries that were completed since the last call. */
	read(): SessionEntry[] {
		const size = fileSize(this.path);
		if (size < this.bytes) this.bytes = 0;
		if (size === this.bytes) return [];
		const fresh = Buffer.alloc(size - this.bytes);
		const file = openSync(this.path, "r");
		try {
			readSync(file, fresh, 0, fresh.length, this.bytes);
		} finally {
			closeSync(file);
		}
		const lines = fresh.subarray(0, fresh.lastIndexOf("\n") + 1);
		this.bytes += lines.length;
		return parseSessionEntries(new TextDecoder().decode(lines)).filter((entry): entry is SessionEntry => {
			if (entry?.type === "session") this.sessionId = entry.id;
			return Boolean(entry?.id) && entry.type !== "session";
		});
	}
}
