import * as z from "zod/mini";

/** The version that every bus payload and stored entry carries. */
export const VERSION = 1;

/** Receives the reason why something was skipped. */
export type Warn = (message: string) => void;

/** Parses a payload or stored entry. A malformed or newer one gives a warning and `undefined`. */
export function parseVersioned<Value>(
	name: string,
	schema: z.ZodMiniType<Value>,
	raw: unknown,
	warn: Warn,
): Value | undefined {
	const version = (raw as { version?: unknown } | null | undefined)?.version;
	if (typeof version === "number" && version > VERSION) {
		warn(`Skipped ${name}: it has version ${version}, and this release reads ${VERSION}. Update pi-bellows.`);
		return undefined;
	}
	const parsed = version === VERSION ? z.safeParse(schema, raw) : undefined;
	if (parsed?.success) return parsed.data;
	const field = parsed ? parsed.error.issues[0]?.path.join(".") : "version";
	warn(`Skipped a malformed ${name}: "${field}" is missing or invalid.`);
	return undefined;
}
