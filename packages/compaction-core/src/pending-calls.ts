/** Calls that await their results. Some providers repeat an id, even within a message: such calls are answered in order. */
export class PendingCalls<Call extends { id: string }> {
	readonly #byId = new Map<string, Call[]>();

	/** Takes in one message's calls. They replace any earlier ones that have their ids. */
	add(calls: readonly Call[]): void {
		for (const { id } of calls) this.#byId.set(id, []);
		for (let at = calls.length - 1; at >= 0; at--) {
			const call = calls[at] as Call;
			this.#byId.get(call.id)?.push(call);
		}
	}

	/** The call that a result with this id answers. */
	take(id: string): Call | undefined {
		const calls = this.#byId.get(id);
		if (calls?.length === 1) this.#byId.delete(id);
		return calls?.pop();
	}

	/** The calls that have no result. */
	rest(): Call[] {
		return [...this.#byId.values()].flat();
	}
}
