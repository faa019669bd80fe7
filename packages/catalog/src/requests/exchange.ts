import { setTimeout as sleep } from "node:timers/promises";
import type { Api, AssistantMessageEvent, Model, StreamOptions } from "@earendil-works/pi-ai";
import { admissionWait } from "./admission.ts";
import { effortOf, refusesEffort, withoutEffort } from "./effort.ts";
import { markOverflow } from "./overflow.ts";
import type { RequestSession } from "./session.ts";
import { createWire } from "./wire.ts";

export interface Exchange {
	model: Model<Api>;
	options: StreamOptions;
	/** Makes one try through Pi's own transport, with these options over the caller's. */
	send(hooks: StreamOptions): AsyncIterable<AssistantMessageEvent>;
	session: RequestSession | undefined;
	/** Each route and thinking level that the gateway has refused. */
	refusedEfforts: Set<string>;
}

/** Resolves to whether the wait ran to its end. */
async function waitForCapacity(
	code: string,
	milliseconds: number,
	session: RequestSession,
	signal: AbortSignal,
): Promise<boolean> {
	session.notify(
		`Mantice has not started on this request (${code}). Sending it again in ${Math.round(milliseconds / 1000)} s.`,
	);
	const stopCounting = session.countDown(milliseconds);
	const ended = await sleep(milliseconds, true, { signal: AbortSignal.any([signal, session.signal]) }).catch(
		() => false,
	);
	stopCounting();
	return ended;
}

/** The backend that a Completions chunk or a Responses event names. */
function backendOf(event: unknown): string | undefined {
	const named = event as { model?: unknown; response?: { model?: unknown } } | null;
	const backend = named?.response?.model ?? named?.model;
	return typeof backend === "string" ? backend : undefined;
}

/** The events of one model request. A try that the gateway turned away before it began is not among them. */
export async function* exchange({
	model,
	options,
	send,
	session,
	refusedEfforts,
}: Exchange): AsyncGenerator<AssistantMessageEvent> {
	const newWire = () => createWire(session?.id ?? options.sessionId, options.fetch);
	let wire = newWire();
	let payload: unknown;
	let backend: string | undefined;
	let waited = false;
	let droppedEffort: string | undefined;
	const effortKey = (effort: string | undefined) => `${model.baseUrl} ${model.id} ${effort}`;

	const hooks: StreamOptions = {
		fetch: (url, init) => wire.fetch(url, init),
		async onPayload(built, target) {
			// Other extensions see a request once, however often it is sent.
			payload ??= (await options.onPayload?.(built, target)) ?? built;
			if (droppedEffort || refusedEfforts.has(effortKey(effortOf(payload)))) payload = withoutEffort(payload);
			return payload;
		},
		onProviderStreamEvent(event, target) {
			const named = backend ?? backendOf(event);
			if (named && named !== model.id) backend = named;
			return options.onProviderStreamEvent?.(event, target);
		},
	};

	const onAdmitted = () => {
		if (waited) session?.notify("Mantice has capacity again.");
		if (!droppedEffort) return;
		refusedEfforts.add(effortKey(droppedEffort));
		session?.notify(
			`Mantice refused the thinking level "${droppedEffort}" for ${model.id}, so requests go without it.`,
			"warning",
		);
	};

	for (;;) {
		let escaped = false;
		let failure: Extract<AssistantMessageEvent, { type: "error" }> | undefined;
		for await (const event of send(hooks)) {
			if (event.type === "error") {
				failure = event;
				break;
			}
			if (!escaped) onAdmitted();
			escaped = true;
			if (event.type === "done" && backend) session?.served(model.provider, model.id, backend);
			yield event;
		}
		if (!failure) return;

		const attempts = wire.takeAttempts();
		const last = attempts.at(-1);
		const untouched = failure.reason === "error" && !escaped && failure.error.content.length === 0;
		if (untouched && last && refusesEffort(last) && effortOf(payload)) {
			droppedEffort = effortOf(payload);
			wire = newWire();
			continue;
		}
		const wait = untouched ? admissionWait(attempts) : undefined;
		if (wait && options.signal && session?.retryEnabled()) {
			waited = true;
			if (!(await waitForCapacity(wait.code, wait.milliseconds, session, options.signal))) {
				failure = {
					type: "error",
					reason: "aborted",
					error: { ...failure.error, stopReason: "aborted", errorMessage: "Request was aborted" },
				};
			} else if (session.retryEnabled()) {
				continue;
			}
		}

		if (waited && !escaped) session?.notify("Stopped waiting for Mantice.");
		const { error } = failure;
		if (failure.reason === "error" && error.errorMessage) error.errorMessage = markOverflow(error.errorMessage, last);
		yield failure;
		return;
	}
}
