import * as z from "zod/mini";
import { defineEntry } from "./entry.ts";
import { record } from "./fields.ts";

/** One step in the sidebar's summary of a prompt. `sent` is stored before the request leaves, so a crash counts too. */
export const promptSummaryEntry = defineEntry(
	"prompt-summary",
	record(() => ({
		/** The entry that holds the prompt. */
		promptId: z.string(),
		/** `failed` may be tried again, and `refused` only once it is `granted` another attempt. */
		step: z.enum(["sent", "written", "failed", "refused", "granted"]),
		/** The summary, or why there is none. */
		text: z.optional(z.string()),
	})),
);
