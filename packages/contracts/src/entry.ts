import type { CustomEntryDraft, SessionEntry } from "@earendil-works/pi-coding-agent";
import type * as z from "zod/mini";
import { parseVersioned, VERSION, type Warn } from "./versioned.ts";

/** A kind of custom entry in the session file. */
export interface EntryContract<Data> {
	customType: string;
	data: z.ZodMiniType<Data>;
}

export const defineEntry = <Data>(name: string, data: z.ZodMiniType<Data>): EntryContract<Data> => ({
	customType: `pi-bellows:${name}`,
	data,
});

/** A versioned entry, ready to return from a boundary or to pass to `pi.appendEntry`. */
export const draftEntry = <Data extends object>(kind: EntryContract<Data>, data: NoInfer<Data>): CustomEntryDraft => ({
	type: "custom",
	customType: kind.customType,
	data: { version: VERSION, ...data },
});

/** The data of `entry` if it is of this kind. A malformed or newer one gives a warning and `undefined`. */
export function readEntry<Data>(kind: EntryContract<Data>, entry: SessionEntry, warn: Warn): Data | undefined {
	const matches = entry.type === "custom" && entry.customType === kind.customType;
	return matches ? parseVersioned(kind.customType, kind.data, entry.data, warn) : undefined;
}
