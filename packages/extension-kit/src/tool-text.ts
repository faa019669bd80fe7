/** A tool result that is one text. */
export const toolText = <Details = undefined>(text: string, details?: Details) => ({
	content: [{ type: "text" as const, text }],
	details: details as Details,
});
