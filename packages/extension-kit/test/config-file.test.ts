import { lstatSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { suiteConfig } from "@pi-bellows/extension-kit/config";
import { expect, onTestFinished, test } from "vitest";

function fileWith(content) {
	const folder = mkdtempSync(join(tmpdir(), "bellows-"));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	const file = suiteConfig(folder);
	if (content !== undefined) writeFileSync(file.path, content);
	return file;
}

test.each([
	["missing", undefined, "auto"],
	["blank", " \r\n", "auto"],
	["saved with a BOM and CRLF", '\ufeff{\r\n"notes": "off"\r\n}\r\n\r\n', "off"],
])("a file that is %s is read", (_name, content, notes) => {
	expect(fileWith(content).read().value).toEqual({ notes });
});

test.each([
	['{"notes": "never"}', /"notes": .*"auto".*"always".*"off"/],
	['{"note": "off"}', /"note".*accepted: .*notes, summaryModel/],
	['{"summaryModel": "cheap"}', /"summaryModel": must be "provider\/id"/],
	['{"notes": "off", "key": sk-secret', /: it is not valid JSON \(unexpected token 's'\)$/],
	[Buffer.from('\ufeff{"notes": "off"}', "utf16le"), /utf-8/i],
	[" ".repeat(2 ** 20 + 1), /at most 1 MiB/],
])("an invalid file (%#) is named with its fault, and is never overwritten", (content, fault) => {
	const file = fileWith(content);
	expect(file.read().error).toMatch(fault);
	expect(file.read().error).toContain(file.path);
	expect(() => file.update((json) => Object.assign(json, { notes: "off" }))).toThrow(fault);
	expect(readFileSync(file.path).equals(Buffer.from(content))).toBe(true);
});

test("an update goes through a link, and is seen at the next read", () => {
	const file = fileWith();
	writeFileSync(`${file.path}.real`, '{"summaryModel": "lab/cheap"}');
	symlinkSync(`${file.path}.real`, file.path);
	file.read();
	file.update((json) => Object.assign(json, { notes: "off" }));
	expect(file.read().value).toEqual({ notes: "off", summaryModel: "lab/cheap" });
	expect(lstatSync(file.path).isSymbolicLink()).toBe(true);
});
