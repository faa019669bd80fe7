/** A row of `GET /v1/models`. */
export interface Row {
	id: string;
	owned_by?: string;
	mode?: string | null;
	context_window?: number | null;
	thinking?: { modes?: string[]; efforts?: string[] } | null;
	[field: string]: unknown;
}

/** A complete row of a chat group. */
export const chatRow = (id: string, fields: Partial<Row> = {}): Row => ({
	id,
	owned_by: "routing",
	mode: "chat",
	context_window: 256_000,
	max_output_tokens: 16_000,
	...fields,
});

/** A group of each class, the alias `max`, Astra, and a group that is not for chat. */
export const standardRows = (): Row[] => [
	chatRow("fornace-max", {
		class: "max",
		context_window: 1_050_000,
		input_modalities: ["text", "image"],
		thinking: { modes: ["disabled", "enabled"], efforts: ["high", "low", "none"] },
	}),
	chatRow("max", { owned_by: "alias:fornace-max", class: "max", context_window: 1_050_000 }),
	chatRow("fornace-reasoning", { class: "reasoning", thinking: { efforts: ["low", "medium", "high"] } }),
	chatRow("fornace-fast", { class: "fast" }),
	chatRow("fornace-flash", { class: "flash", context_window: 100_000 }),
	chatRow("fornace-astra", {
		context_window: 500_000,
		thinking: { modes: ["enabled"], efforts: ["low", "medium", "high", "xhigh", "max"] },
	}),
	{ id: "fornace-embed", owned_by: "routing", mode: "embedding", class: "embed" },
];
