import type {
	AgentBeforeSettleEvent,
	BoundaryResult,
	ExtensionAPI,
	ExtensionContext,
	TurnEndEvent,
} from "@earendil-works/pi-coding-agent";

interface BoundaryEvents {
	turn_end: TurnEndEvent;
	agent_before_settle: AgentBeforeSettleEvent;
}

type BoundaryHandler<Event> = (
	event: Event,
	ctx: ExtensionContext,
) => BoundaryResult | undefined | Promise<BoundaryResult | undefined>;

/**
 * Prepares a handler for one of Pi's boundaries, and returns the switch that subscribes it. Pi rebuilds the whole
 * context for each subscribed handler at each boundary, so switch it on only while it has something to do.
 *
 * The handler's entries are appended to those of earlier handlers, and it cannot cancel their `continue`.
 */
export function atBoundary<Name extends keyof BoundaryEvents>(
	pi: ExtensionAPI,
	name: Name,
	handler: BoundaryHandler<BoundaryEvents[Name]>,
): (on: boolean) => void {
	const append: BoundaryHandler<BoundaryEvents[Name]> = async (event, ctx) => {
		const result = await handler(event, ctx);
		return (
			result && { entries: [...event.entries, ...(result.entries ?? [])], continue: event.continue || result.continue }
		);
	};
	// Pi declares one overload for each event name, which a generic name cannot select.
	const subscribe = pi.on as unknown as (event: Name, listener: typeof append) => () => void;
	let unsubscribe: (() => void) | undefined;
	return (on) => {
		if (on) {
			unsubscribe ??= subscribe(name, append);
		} else {
			unsubscribe?.();
			unsubscribe = undefined;
		}
	};
}
