import { recall, search } from "@pi-bellows/compaction-core";
import { EXIT, Failure } from "../failure.ts";
import { openSession } from "../sessions/open.ts";
import { print, printJson } from "../terminal/output.ts";

interface RecallFlags {
	query?: string;
	ref?: string;
	bytes?: number;
	json?: boolean;
}

export async function runRecall(path: string | undefined, { query, ref, bytes, json }: RecallFlags): Promise<void> {
	if (!query?.trim() && !ref?.trim())
		throw new Failure(EXIT.usage, "Give --query TEXT to search, or --ref REF to open.");
	const session = await openSession(path);
	const { text, isError, next, images = [] } = recall(session.branch, { query, ref, maxBytes: bytes });
	if (isError) throw new Error(text);
	const hits = query && !ref ? search(session.branch, query, json ? undefined : 1) : undefined;
	if (hits?.length === 0) process.exitCode = EXIT.failed;
	if (json) printJson({ session: session.path, text, next, hits, images, warnings: session.warnings });
	else print(images.length > 0 ? `${text}\n[--json gives the images of this message]` : text);
}
