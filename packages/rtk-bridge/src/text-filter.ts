import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import type { RunOptions } from "./binary.ts";
import type { Connection } from "./connection.ts";

// RTK takes a `/*` in a string or a glob for a comment, and drops the code after it. So it never sees one mid-line.
const MID_LINE_OPENER = /\/\*(?<=\S[ \t]*\/\*)/g;
const MASKED_OPENER = "/\u{10fffd}*";

/**
 * What an `rtk` command prints for a file, or `undefined` if it fails or prints nothing. RTK gets a private copy of
 * the text, never the path: guards may have redacted the text, and the file may be on another machine.
 */
export async function filterText(
	rtk: Connection,
	args: string[],
	file: { path: string; text: string },
	options: RunOptions,
): Promise<string | undefined> {
	const folder = await mkdtemp(join(tmpdir(), "pi-rtk-")).catch(() => undefined);
	if (!folder) return undefined;
	try {
		// RTK tells the language by the extension.
		const copy = join(folder, `file${extname(file.path)}`);
		await writeFile(copy, file.text.replace(MID_LINE_OPENER, MASKED_OPENER));
		const run = await rtk.run([...args, copy], options);
		return (run.code === 0 && run.stdout.replaceAll(MASKED_OPENER, "/*").trimEnd()) || undefined;
	} catch {
		return undefined;
	} finally {
		await rm(folder, { recursive: true, force: true });
	}
}
