import { isMaxRow, type Row } from "./row.ts";

export const LEGACY_WINDOW = 128_000;
export const LEGACY_OUTPUT = 16_384;

const withPrefixed = (...ids: string[]): string[] => ids.flatMap((id) => [id, `fornace-${id}`]);

const NOT_CHAT = new Set([
	...withPrefixed("embed", "transcription", "video", "video-edit", "video-dubbing"),
	...withPrefixed("image", "image-high", "image-lite", "image-max", "image-edit"),
	"text-embedding-v3",
	"reve-image",
]);

const THINKS = new Set([...withPrefixed("max", "reasoning", "fast", "flash", "llm", "llm-fast"), "kimi"]);

const SEES = new Set([
	...withPrefixed("vision", "grok", "max"),
	"fornace-grok-fast",
	"kimi",
	"eugeny-5.1-vision",
	"gemini-3-flash-preview",
	"gemini-3.5-flash",
	"gpt-5.5",
	"gpt-5.4-mini",
	"codex-gpt-5.6-test",
	"coding-plan",
	"gpt-coding-plan",
]);

/** Fills in what a gateway without capability fields leaves out, from fixed lists of names. */
export const completeLegacyRow = (row: Row): Row => ({
	...row,
	mode: NOT_CHAT.has(row.id) ? "other" : "chat",
	// No default is large enough for a max row, whose check then names what is missing.
	context_window: row.context_window ?? (isMaxRow(row) ? undefined : LEGACY_WINDOW),
	max_output_tokens: row.max_output_tokens ?? LEGACY_OUTPUT,
	input_modalities: row.input_modalities ?? (SEES.has(row.id) ? ["text", "image"] : undefined),
	thinking: row.thinking ?? (THINKS.has(row.id) ? { modes: ["enabled"] } : undefined),
});
