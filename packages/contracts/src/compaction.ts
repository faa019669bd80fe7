import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import * as z from "zod/mini";
import { defineEvent, defineQuery } from "./bus.ts";
import { defineEntry } from "./entry.ts";
import { amount, callback, hostObject, nothing, record } from "./fields.ts";
import { limitOffer } from "./offers.ts";

export const notes = z.object({
	text: z.string(),
	/** The last entry that the notes cover. They start at the root of the branch. */
	throughId: z.string(),
});

/** A model-written summary, stored ahead of the compaction that will carry it. */
export const notesEntry = defineEntry("notes", notes);

/** Directly precedes the context edits of pi-bellows, which tells them from other extensions' edits. */
export const ownEditsEntry = defineEntry(
	"edits",
	record(() => ({ targetIds: z.array(z.string()) })),
);

/**
 * The next request is reduced before any entry records how. With `requested`, the user asked for a digest that Pi
 * would not commit while idle.
 */
export const pendingEntry = defineEntry(
	"pending",
	record(() => ({ requested: z.optional(z.boolean()), focus: z.optional(z.string()) })),
);

/** An attempt to write notes has begun. Each compaction allows two. */
export const notesAttemptEntry = defineEntry("notes-attempt", nothing);

export const compactionReport = record(() => ({
	/** `digest`, `summary` or an offered engine. Absent if messages were only shortened. */
	engine: z.optional(z.string()),
	reason: z.enum(["limit", "overflow", "manual", "agent"]),
	/** Who set the limit that was reached. */
	source: z.optional(z.string()),
	milliseconds: amount,
	/** How many messages left the context. */
	messages: amount,
	/** The size of the text that replaced them. */
	bytes: amount,
	tokensBefore: amount,
	tokensAfter: amount,
	/** The references of kept messages that were shortened, or lost an image. */
	shortened: z.array(z.string()),
	/** The engines that were tried first, and why each gave way. */
	skipped: z.array(z.object({ engine: z.string(), reason: z.string() })),
}));
export type CompactionReport = z.infer<typeof compactionReport>;

/** The visible notice that follows each compaction. */
export const noticeEntry = defineEntry("notice", compactionReport);

/** The `details` of a compaction entry, beside its `version`. */
export const compactionDetails = record(() => ({
	readFiles: z.array(z.string()),
	modifiedFiles: z.array(z.string()),
	bellows: z.object({
		engine: z.string(),
		/** The summary that a model wrote for this compaction, if one did. */
		notes: z.optional(z.extend(notes, { version: z.number() })),
		/** What the engine asked to have stored. */
		state: z.optional(z.unknown()),
	}),
}));
export type CompactionDetails = z.infer<typeof compactionDetails>;

/** A compaction of pi-bellows is on the branch. Pi's `session_compact` does not fire for most of them. */
export const compacted = defineEvent("compacted", compactionReport);

/** A compaction, or one engine's try at it, was cancelled or failed. */
export const compactionFailed = defineEvent(
	"compaction-failed",
	record(() => ({ outcome: z.enum(["cancelled", "failed"]), engine: z.optional(z.string()), reason: z.string() })),
);

export const contextStatusSchema = record(() => ({
	/** The size of the next request. */
	tokens: amount,
	/** The model's window, or 0 without a model. */
	window: amount,
	/** The winning limit. Absent if automatic compaction is off. */
	limit: z.optional(limitOffer),
	/** The context size from which the next compaction's span is known, and notes on it are worth writing. */
	notesFrom: z.optional(amount),
	/** The engine that the next automatic compaction tries first. */
	engine: z.string(),
	state: z.enum(["armed", "compacting", "suspended", "disabled"]),
	/** The engines that failed, and stay out until the context is back under the limit. */
	suspended: z.array(z.string()),
}));
export type ContextStatus = z.infer<typeof contextStatusSchema>;

/** Answered by the compactor, in time that does not grow with the session. */
export const contextStatus = defineQuery(
	"context",
	record(() => ({
		ctx: hostObject<ExtensionContext>(),
		/** For a question at every turn: there is no answer, and no work, until a run has reached `notesFrom`. */
		onlyNearLimit: z.optional(z.boolean()),
	})),
	contextStatusSchema,
);

const notesState = record(() => ({ state: z.enum(["off", "none", "writing", "ready", "failed"]) }));
export type NotesState = z.infer<typeof notesState>["state"];

/** Whether notes are ready for the next compaction. */
export const notesStatus = defineQuery("notes-status", nothing, notesState);
export const notesChanged = defineEvent("notes-changed", notesState);

/** What came of asking for a compaction now. `deferred` means that it applies at the next request. */
export type CompactNowResult =
	| { outcome: "done" | "deferred"; report: CompactionReport }
	| { outcome: "nothing" }
	| { outcome: "failed"; reason: string };

/** Answered by the compactor: digest compactions on request. None calls a model. */
export const digestControl = defineQuery(
	"digest-control",
	nothing,
	record(() => ({
		/** Compacts an idle session. */
		compactNow: callback<(ctx: ExtensionContext, focus?: string) => Promise<CompactNowResult>>(),
		/** Compacts at the end of the running turn. */
		compactAfterTurn: callback<(focus?: string) => void>(),
		/** What `compactNow` would do, or `undefined` if the session is already compact. */
		preview: callback<(ctx: ExtensionContext) => Promise<(CompactionReport & { keptMessages: number }) | undefined>>(),
	})),
);
