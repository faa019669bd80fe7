import { providerError } from "@pi-bellows/extension-kit/text";
import { expect, test } from "vitest";

test.each([
	['400: {"type":"error","message":"bad request"}', "400: bad request"],
	[
		'529 {"type":"error","error":{"type":"overloaded_error","message":"No \\"capacity\\""},"id":"r"}',
		'529 No "capacity"',
	],
	['500 {"code":7}', '500 {"code":7}'],
	["Connection error.", "Connection error."],
])("the error %s reads as %s", (raw, plain) => {
	expect(providerError(raw)).toBe(plain);
});
