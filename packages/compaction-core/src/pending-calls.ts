/** Calls that await their results. Some providers repeat an id, even within a message: such calls are answered in order. */
export class PendingCalls<Call extends { id: string }> {
	readonly #byId = new Map<string, Call>();
	/** The call that shares a call's id, and is answered after it. */
	readonly #next = new Map<Call, Call>();

	/** Takes in one message's calls. They replace any earlier ones that have their ids. */
	add(calls: readonly Call[]): void {
		if (this.#byId.size > 0) for (const { id } of calls) this.#byId.delete(id);
		for (let at = calls.length - 1; at >= 0; at--) {
			const call = calls[at] as Call;
			const later = this.#byId.get(call.id);
			if (later && later !== call) this.#next.set(call, later);
			this.#byId.set(call.id, call);
		}
	}

	/** The call that a result with this id answers. */
	take(id: string): Call | undefined {
		const call = this.#byId.get(id);
		const next = call && this.#next.get(call);
		if (next) this.#byId.set(id, next);
		else this.#byId.delete(id);
		return call;
	}

	/** Takes the calls that have no result. */
	*rest(): Generator<Call | undefined> {
		for (const id of this.#byId.keys()) while (this.#byId.has(id)) yield this.take(id);
	}
}
