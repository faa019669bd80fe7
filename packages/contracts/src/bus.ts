import type { EventBus } from "@earendil-works/pi-coding-agent";
import type * as z from "zod/mini";
import { parseVersioned, VERSION, type Warn } from "./versioned.ts";

/** Something that happened. Any number of packages may listen. */
export interface EventContract<Payload> {
	channel: string;
	payload: z.ZodMiniType<Payload>;
}

/** A question that any number of packages answer at once, so the order in which they were loaded never matters. */
export interface QueryContract<Question, Answer> {
	channel: string;
	question: z.ZodMiniType<Question>;
	answer: z.ZodMiniType<Answer>;
}

/** A typed view of `pi.events`. It stamps what goes out with a version, and parses what comes in. */
export interface Bus {
	emit<Payload extends object>(event: EventContract<Payload>, payload: NoInfer<Payload>): void;
	/** Listens to an event, and returns a function that stops listening. */
	on<Payload>(event: EventContract<Payload>, listener: (payload: Payload) => void): () => void;
	/** Collects every answer to a query, synchronously. */
	ask<Question extends object, Answer>(query: QueryContract<Question, Answer>, question: NoInfer<Question>): Answer[];
	/** Answers a query, synchronously; `undefined` abstains. Returns a function that stops answering. */
	answer<Question, Answer extends object>(
		query: QueryContract<Question, Answer>,
		respond: (question: Question) => NoInfer<Answer> | undefined,
	): () => void;
}

/**
 * Creates the bus of one extension.
 *
 * @param warn Told why a malformed or newer payload was skipped.
 * @example
 * createBus(pi.events).answer(limitOffers, ({ model }) => ({ source: "half", tokens: model.contextWindow / 2 }));
 */
export function createBus(events: EventBus, warn: Warn = () => {}): Bus {
	return {
		emit: (event, payload) => events.emit(event.channel, { ...payload, version: VERSION }),
		on: (event, listener) =>
			events.on(event.channel, (raw) => {
				const payload = parseVersioned(event.channel, event.payload, raw, warn);
				if (payload !== undefined) listener(payload);
			}),
		ask(query, question) {
			const replies: unknown[] = [];
			events.emit(query.channel, { ...question, version: VERSION, reply: (raw: unknown) => replies.push(raw) });
			return replies.flatMap((raw) => parseVersioned(query.channel, query.answer, raw, warn) ?? []);
		},
		answer: (query, respond) =>
			events.on(query.channel, (raw) => {
				const question = parseVersioned(query.channel, query.question, raw, warn);
				const answer = question === undefined ? undefined : respond(question);
				if (answer) (raw as { reply?: (answer: unknown) => void }).reply?.({ ...answer, version: VERSION });
			}),
	};
}

export const defineEvent = <Payload>(name: string, payload: z.ZodMiniType<Payload>): EventContract<Payload> => ({
	channel: `pi-bellows:${name}`,
	payload,
});

export const defineQuery = <Question, Answer>(
	name: string,
	question: z.ZodMiniType<Question>,
	answer: z.ZodMiniType<Answer>,
): QueryContract<Question, Answer> => ({ channel: `pi-bellows:${name}`, question, answer });
