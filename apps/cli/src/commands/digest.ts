import { byteLength, digest, estimateTextTokens } from "@pi-bellows/compaction-core";
import { openSession } from "../sessions/open.ts";
import { print, printJson } from "../terminal/output.ts";

interface DigestFlags {
	bytes?: number;
	focus?: string;
	json?: boolean;
}

export async function runDigest(path: string | undefined, { bytes, focus, json }: DigestFlags): Promise<void> {
	const session = await openSession(path);
	const { text, messages, readFiles, modifiedFiles } = digest(session.branch, { maxBytes: bytes, focus });
	if (!json) return print(text);
	const size = { bytes: byteLength(text), tokens: estimateTextTokens(text) };
	printJson({ session: session.path, messages, ...size, text, readFiles, modifiedFiles, warnings: session.warnings });
}
