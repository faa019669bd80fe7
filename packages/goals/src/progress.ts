import { hash } from "node:crypto";
import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { blocksOf, callsOf } from "@pi-bellows/compaction-core";
import { GOAL_TOOLS } from "./prompts.ts";

const MAX_IDLE_CONTINUATIONS = 3;

/** Counts continuations in a row that made no tool call, or only calls that gave a result seen before. */
export class Progress {
	idleContinuations = 0;
	readonly #seen = new Set<string>();
	#arguments = new Map<string, object>();
	#repeated = false;

	observe(message: AgentMessage): void {
		if (message.role === "assistant")
			this.#arguments = new Map(callsOf(message).map((call) => [call.id, call.arguments]));
		// The results of the goal's own tools hold the token count, so they would always look new.
		if (message.role !== "toolResult" || GOAL_TOOLS.has(message.toolName)) return;
		const args = Object.entries(this.#arguments.get(message.toolCallId) ?? {}).sort(([a], [b]) => a.localeCompare(b));
		const signature = hash("sha1", JSON.stringify([message.toolName, args, blocksOf(message)]));
		if (this.#seen.has(signature)) this.#repeated = true;
		else this.reset();
		this.#seen.add(signature);
	}

	reset(): void {
		this.idleContinuations = 0;
		this.#repeated = false;
	}

	/** Why the goal should stop, once the last continuation has ended. */
	get stall(): string | undefined {
		if (this.idleContinuations < MAX_IDLE_CONTINUATIONS) return undefined;
		const how = this.#repeated ? "only repeated earlier tool calls, with the same results" : "did no work with tools";
		return `no progress: ${MAX_IDLE_CONTINUATIONS} continuations in a row ${how}`;
	}
}
