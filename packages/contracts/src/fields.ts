import type { Usage } from "@earendil-works/pi-ai";
import * as z from "zod/mini";

/** A token count, size or duration. */
export const amount = z.number().check(z.nonnegative());

/** An object whose schema is built at its first use, since most are never needed while Pi starts. */
export const record = <Shape extends z.core.$ZodShape>(shape: () => Shape): z.ZodMiniLazy<z.ZodMiniObject<Shape>> =>
	z.lazy(() => z.object(shape()));

/** The question of a query that needs none. */
export const nothing = z.object({});

/** A function, passed by reference. */
export const callback = <Signature>(): z.ZodMiniType<Signature> =>
	z.custom<Signature>((value) => typeof value === "function");

/** One of Pi's own objects, passed by reference. */
export const hostObject = <Shape>(): z.ZodMiniType<Shape> =>
	z.custom<Shape>((value) => typeof value === "object" && value !== null);

/** Pi's usage record. */
export const usageSchema: z.ZodMiniType<Usage> = z.looseObject({
	input: amount,
	output: amount,
	cacheRead: amount,
	cacheWrite: amount,
	totalTokens: amount,
	cost: z.looseObject({ input: amount, output: amount, cacheRead: amount, cacheWrite: amount, total: amount }),
});
