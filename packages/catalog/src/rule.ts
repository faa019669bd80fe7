import type { LimitModel, LimitOffer } from "@pi-bellows/contracts";
import { isGatewayProvider } from "./providers.ts";

const CEILING_TOKENS = 200_000;

/** The default limit of a gateway's model: the lesser of 200K tokens and half its window. */
export function manticeLimit({ provider, contextWindow }: LimitModel): LimitOffer | undefined {
	const tokens = Math.min(CEILING_TOKENS, Math.floor(contextWindow / 2));
	return isGatewayProvider(provider) && tokens > 0 ? { source: "catalog", tokens, engine: "digest" } : undefined;
}
