import { convertToLlm, serializeConversation } from "@earendil-works/pi-coding-agent";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { estimateTextTokens, prune, redact, visibleHistory } from "../src/index.ts";
import { awkwardHistory, KEY, seeded } from "./histories.ts";

const RANDOM = "q7Lm2Xv9Rt4Kp8Zw3Nc6";

test.each([
	[`use sk-ant-api03-${RANDOM} here`, "use sk-[redacted] here"],
	[`github_pat_${RANDOM}_${RANDOM}`, "github_pat_[redacted]"],
	[`password=sk_live_${RANDOM}`, "password=sk_live_[redacted]"],
	[`xoxb-1234-${RANDOM}`, "xoxb-[redacted]"],
	[`pypi-AgE${RANDOM}`, "pypi-[redacted]"],
	[`?k=AIza${RANDOM}&x=1`, "?k=[redacted]&x=1"],
	[`id AKIA${RANDOM.toUpperCase().slice(4)}.`, "id [redacted]."],
	[`eyJ${RANDOM}.${RANDOM}.${RANDOM}`, "[redacted]"],
	["postgres://ann:s3cret@db/shop", "postgres://ann:[redacted]@db/shop"],
	[`Authorization: Bearer ${RANDOM}`, "Authorization: Bearer [redacted]"],
	['{"password": "correct horse"}', '{"password": "[redacted]"}'],
	[`export SHOP_API_KEY=${RANDOM}`, "export SHOP_API_KEY=[redacted]"],
	[`login --token ${RANDOM}`, "login --token [redacted]"],
	[`-----BEGIN RSA PRIVATE KEY-----\n${RANDOM}\n${RANDOM}`, "[redacted]"],
])("redacts %s", (text, expected) => {
	expect(redact(text)).toBe(expected);
	expect(redact(expected)).toBe(expected);
});

test.each([
	"const apiKey = process.env.API_KEY;",
	"password: string;",
	"token = readToken(file)",
	"API_KEY=$SHOP_KEY",
	"the task-scheduler-configuration-file and risk-assessment-of-the-year",
	"max_tokens: 4096, key: value",
	"commit 1648a7812b9aeae629881980618f079932869151",
])("leaves %s alone", (text) => {
	expect(redact(text)).toBe(text);
});

test("pruned history fits its tokens as Pi serialises it, well-formed and redacted", () => {
	const holds = (entries, maxTokens) => {
		const text = serializeConversation(convertToLlm(prune(visibleHistory(entries), { maxTokens })));
		expect(estimateTextTokens(text)).toBeLessThanOrEqual(maxTokens);
		expect(text.isWellFormed()).toBe(true);
		expect(text).not.toContain(KEY.slice(4, 16));
	};
	fc.assert(fc.property(awkwardHistory, fc.nat(8000), holds), seeded(80));
});
