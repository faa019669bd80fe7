export { type HistoryItem, OWN_EDITS_TYPE, visibleHistory } from "./history.ts";
export { type Block, blocksOf, callsOf, isFailedAttempt, textOf } from "./message.ts";
export { NOTES_TYPE, type Notes, newestNotes } from "./notes.ts";
export { byteLength, excerpt, headOf, tailOf } from "./text.ts";
export { estimateTextTokens, estimateTokens, IMAGE_TOKENS, type Size, sizeOf } from "./tokens.ts";
