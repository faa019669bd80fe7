import { errorMessage, providerError } from "@pi-bellows/extension-kit";
import type { Launcher } from "./launcher.ts";
import type { Child } from "./process/child.ts";
import type { Verdict } from "./process/link.ts";
import type { Roster } from "./roster.ts";
import { brief, type Ending, type Worker } from "./worker.ts";

const CUT_OFF =
	"You were cut off, and any command that was running was ended. Check what took effect, then go on with your task.";

export interface RoundServices {
	roster: Roster;
	launcher: Launcher;
	verdictOn(worker: Worker): Promise<Verdict>;
	/** Called once. Without an ending, the worker goes back to the queue. */
	finish(worker: Worker, ending: Ending | undefined): void;
}

/** One worker's time with a permit: from its prompt until it settles, dies or is stopped. */
export class Round {
	readonly done: Promise<void>;
	readonly #worker: Worker;
	readonly #services: RoundServices;
	readonly #stop = new AbortController();
	#stoppedAs: Ending | undefined;
	#unsent: string[] | undefined;
	#listening: Child | undefined;
	#steering: Promise<unknown> = Promise.resolve();

	constructor(worker: Worker, services: RoundServices) {
		this.#worker = worker;
		this.#services = services;
		this.done = this.#run().catch((error) => this.#fail(error));
	}

	/** Passes on a message that is already in the worker's inbox. */
	steer(message: string): void {
		const child = this.#listening;
		if (!child) this.#unsent?.push(message);
		else this.#steering = this.#steering.then(() => child.request("steer", { message })).catch(() => {});
	}

	stop(ending?: Ending): Promise<void> {
		this.#stoppedAs ??= ending;
		this.#stop.abort();
		void this.#worker.child?.stop();
		return this.done;
	}

	async #connect(): Promise<Child | undefined> {
		const worker = this.#worker;
		const { launcher, roster, verdictOn } = this.#services;
		worker.spawning = true;
		await launcher.claim(worker);
		// It may have finished just as its parent died.
		if (worker.loggedEnding) return undefined;
		const child = await launcher.start(worker, () => verdictOn(worker), this.#stop.signal);
		await child.ready(worker.spec.provider, worker.spec.model);
		worker.spawning = false;
		roster.changed(worker);
		return child;
	}

	async #run(): Promise<void> {
		const worker = this.#worker;
		const { roster, finish } = this.#services;
		const child = worker.child ?? (await this.#connect());
		const messages = worker.progress.inbox.map(({ text }) => text);
		if (!child && worker.loggedEnding) return finish(worker, worker.loggedEnding);
		if (!child) return this.#run();
		this.#unsent = messages.length > 0 ? messages : [CUT_OFF];
		worker.log.wrappedUp = undefined;
		do {
			this.#stop.signal.throwIfAborted();
			this.#listening = child;
			await child.run(this.#unsent.splice(0).join("\n\n"));
			this.#listening = undefined;
			// A message that came as the run was settling is still in Pi's queue.
			await this.#steering;
			const { steering } = await child.request<{ steering: string[] }>("clear_queue");
			this.#unsent.unshift(...steering);
			roster.collect(worker);
		} while (this.#unsent.length > 0 && this.#ending().status === "completed");
		this.#stop.signal.throwIfAborted();
		finish(worker, this.#ending());
	}

	#ending(): Ending {
		const { finalReply, wrappedUp } = this.#worker.log;
		if (wrappedUp) return { status: "yielded", reason: wrappedUp };
		switch (finalReply?.stopReason) {
			case "error":
			case "aborted":
				return { status: "failed", reason: brief(providerError(finalReply.errorMessage ?? "its request failed"), 600) };
			case "length":
				return { status: "yielded", reason: "its reply was cut off at the model's output limit" };
			default:
				return { status: "completed" };
		}
	}

	async #fail(error: unknown): Promise<void> {
		this.#listening = undefined;
		const failure: Ending = { status: "failed", reason: brief(errorMessage(error), 700) };
		await this.#services.launcher.retire(this.#worker, { sweep: true });
		this.#services.finish(this.#worker, this.#stop.signal.aborted ? this.#stoppedAs : failure);
	}
}
