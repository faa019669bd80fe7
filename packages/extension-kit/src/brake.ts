import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";

export type CustomText = Parameters<ExtensionAPI["sendMessage"]>[0];

/** `stop` ends the run before its next request. A wrap-up lets the model write a last reply, after `message`. */
export type BrakeOrder = "stop" | { wrapUp: true; message?: CustomText } | undefined;

// One reply may still try a tool; the second is the last.
const WRAP_UP_REPLIES = 2;

/**
 * Ends a run whether or not the model cooperates. `check` is asked before each request. Once it orders a wrap-up, only
 * `allowedTools` run. Returns a function that releases the brake early; it is released when the run settles.
 */
export function installBrake(
	pi: ExtensionAPI,
	check: (ctx: ExtensionContext) => BrakeOrder | Promise<BrakeOrder>,
	allowedTools: readonly string[] = [],
): () => void {
	let unblock: (() => void) | undefined;
	let replies = 0;
	const release = () => {
		unblock?.();
		unblock = undefined;
		replies = 0;
	};
	const consult = async (ctx: ExtensionContext, delivery: Parameters<ExtensionAPI["sendMessage"]>[1]) => {
		const order = await check(ctx);
		if (unblock || !order || order === "stop") return order;
		unblock = pi.on("tool_call", ({ toolName }) => {
			// The calls of the reply that came before the order are paid for, and run.
			if (replies === 0 || allowedTools.includes(toolName)) return;
			const reason = "Not run: work has stopped. Write your closing report now, without tools.";
			return { block: true, reason, terminate: replies >= WRAP_UP_REPLIES };
		});
		if (order.message) pi.sendMessage(order.message, delivery);
		return order;
	};

	pi.on("message_end", async ({ message }, ctx) => {
		// This is the last moment at which a message still reaches the next request.
		if (message.role === "toolResult") await consult(ctx, { triggerTurn: false });
		else if (unblock && message.role === "assistant" && message.stopReason !== "error") replies++;
	});
	pi.on("turn_start", async (_event, ctx) => {
		if ((await consult(ctx, { deliverAs: "steer" })) === "stop" || replies >= WRAP_UP_REPLIES) ctx.abort();
	});
	pi.on("agent_settled", release);
	return release;
}
