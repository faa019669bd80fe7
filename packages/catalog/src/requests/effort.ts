import type { Attempt } from "./admission.ts";

/** The fields that carry the thinking level, on Chat Completions and on Responses. */
interface Payload {
	reasoning_effort?: string;
	reasoning?: { effort?: string };
}

const NAMES_THE_FIELD =
	/reasoning[._ ]effort|\b(param|parameter|field|argument)s?\W{1,8}reasoning\b|\breasoning\W{1,4}(is )?(not supported|unsupported)/i;

export const effortOf = (payload: unknown): string | undefined =>
	(payload as Payload).reasoning_effort ?? (payload as Payload).reasoning?.effort;

export function withoutEffort(payload: unknown): object {
	const { reasoning_effort: _completions, reasoning: _responses, ...rest } = payload as Payload;
	return rest;
}

export const refusesEffort = ({ response, body = "" }: Attempt): boolean =>
	(response?.status === 400 || response?.status === 422) && NAMES_THE_FIELD.test(body);
