// Nothing here imports Pi, so that tools outside it can word and count things the same way.
export { errorMessage, formatCount, formatDuration, formatTokens, providerError } from "./format.ts";
export { plainLine, plainText } from "./terminal-text.ts";
export { parseTokens } from "./token-count.ts";
export { addUsage } from "./usage.ts";
