import * as z from "zod/mini";

/** A field that may be null, absent or of another type. Each reads as absent. */
export const lenient = <Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> =>
	z.catch(z.optional(schema), undefined);

const words = lenient(z.array(z.unknown()));

export const rowSchema = z.object({
	id: z.string().check(z.minLength(1)),
	owned_by: lenient(z.string()),
	mode: lenient(z.string()),
	class: lenient(z.string()),
	// These two stay as they came: a wrong value must not pass for an absent one.
	context_window: z.optional(z.unknown()),
	max_output_tokens: z.optional(z.unknown()),
	input_modalities: words,
	thinking: lenient(z.object({ modes: words, efforts: words })),
});
/** What is used of a row of `GET /models`. */
export type Row = z.infer<typeof rowSchema>;

/** A chat row with everything that Pi needs. */
export interface Route extends Row {
	context_window: number;
	max_output_tokens: number;
}

/** The group behind an alias. */
export const aliasTarget = ({ owned_by }: Row): string | undefined =>
	owned_by?.startsWith("alias:") ? owned_by.slice("alias:".length) : undefined;

/** Astra, or a route that leads to it. */
export const isOnlyByName = (row: Row): boolean => /\bastra\b/i.test(`${row.id} ${aliasTarget(row) ?? ""}`);

export const isMaxRow = ({ id }: Row): boolean => id === "fornace-max" || id === "max";
