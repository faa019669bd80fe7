import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { errorMessage } from "@pi-bellows/extension-kit/text";
import type { Admin, Routing } from "./admin.ts";
import { EXIT, SetupStop } from "./dialog.ts";
import type { PlannedRouting } from "./plan.ts";

const POLLS = 30;
const POLL_MS = 500;

/** Whether the gateway has this very plan, in which case publishing it need not give a new revision. */
const isInPlace = (plan: PlannedRouting, routing: Routing): boolean =>
	Object.entries(JSON.parse(JSON.stringify(plan))).every(([field, value]) => isDeepStrictEqual(routing[field], value));

/** Publishes a plan against the routing that was shown with it, and returns the new revision. */
export async function publish(
	plan: PlannedRouting,
	shown: Routing,
	admin: Admin,
	signal?: AbortSignal,
): Promise<string> {
	if ((await admin.routing()).revision !== shown.revision) {
		throw new SetupStop(
			EXIT.notPublished,
			"The routing changed after the plan was shown, so nothing was published. Run setup again.",
		);
	}
	try {
		await admin.post("/admin/routing/reset", { providers: shown.providers, ...plan, if_revision: shown.revision });
	} catch (error) {
		throw new SetupStop(EXIT.notPublished, `The gateway did not confirm the plan. ${errorMessage(error)}`);
	}
	for (let poll = 0; poll < POLLS; poll++) {
		// A gateway can be away for a moment while it takes a new routing.
		const now = await admin.routing().catch(() => undefined);
		const isNew = now?.revision !== shown.revision && now?.model_groups.length === plan.model_groups.length;
		if (now && (isNew || isInPlace(plan, now))) return now.revision;
		await sleep(POLL_MS, undefined, { signal });
	}
	throw new SetupStop(
		EXIT.notPublished,
		`The gateway took the plan, but did not show it within ${(POLLS * POLL_MS) / 1000} s. Check its routing.`,
	);
}
