import { convertToLlm, serializeConversation } from "@earendil-works/pi-coding-agent";
import { SessionBuilder } from "@pi-bellows/testkit/sessions";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { digest, estimateTextTokens, prune, recall, redact, search, visibleHistory } from "../src/index.ts";
import { awkwardHistory, KEY, seeded } from "./histories.ts";

const RANDOM = "q7Lm2Xv9Rt4Kp8Zw3Nc6";

test.each([
	[`use sk-ant-api03-${RANDOM} here`, "use sk-[redacted] here"],
	[`github_pat_${RANDOM}_${RANDOM}`, "github_pat_[redacted]"],
	[`password=sk_live_${RANDOM}`, "password=sk_live_[redacted]"],
	[`xoxb-1234-${RANDOM}`, "xoxb-[redacted]"],
	[`{"auth": "${RANDOM}=="}`, '{"auth": "[redacted]"}'],
	[`password: "$${RANDOM}"`, 'password: "[redacted]"'],
	[`API_KEY=*${RANDOM}`, "API_KEY=[redacted]"],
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
	"db:\r\n  password: WORD\r\n  port: 5",
	"POSTGRES_PASSWORD: WORD # for tests",
	"Log in as ann, password: WORD, and look around.",
	"mysql --password WORD",
	"CREATE USER ann IDENTIFIED BY 'WORD';",
	"ALTER ROLE ann WITH PASSWORD 'WORD';",
	":password => 'WORD'",
	"<password>WORD</password>",
	'password: str = "WORD"',
	'source.setPassword("WORD");',
	"密码：WORD",
	"пароль: WORD",
	"password\t= RANDOM",
	"Server=db;Pwd=RANDOM;",
	"DB_PASS=RANDOM",
	"secret_key_base: RANDOM",
	"Cookie: RANDOM",
	"curl -s -u ann:RANDOM localhost",
	"mysql -u root -pRANDOM shop",
	"https://RANDOMRANDOM@localhost/shop.git",
	'const API_KEY: &str = "RANDOM";',
	'os.environ["API_KEY"] = "RANDOM"',
	'<add key="ApiKey" value="RANDOM" />',
	"- name: DB_PASSWORD\n  value: RANDOM",
	String.raw`"first\nghp_RANDOM"`,
	`{"key": "${"a long sentence ".repeat(5)}and API_KEY=RANDOM in it"}`,
])("redacts the value alone in %j", (form) => {
	const expected = form.replace(/(?<!PASS)WORD|(?:RANDOM)+/, "[redacted]");
	expect(redact(form.replace(/(?<!PASS)WORD/, "swordfish").replaceAll("RANDOM", RANDOM))).toBe(expected);
	expect(redact(expected)).toBe(expected);
});

test.each([
	[`\x1b[32m${KEY}\x1b[0m`, "ghp_[redacted]"],
	[`\x1b[31m\x1b[KAPI_KEY\x1b[m=${RANDOM}`, "API_KEY=[redacted]"],
	[`DB_PASSWORD=a&b(${RANDOM}\r\nX=1`, "DB_PASSWORD=[redacted]\r\nX=1"],
	[`password="it's ${RANDOM}"`, 'password="[redacted]"'],
	[`1\t-----BEGIN PRIVATE KEY-----\n2\t${RANDOM}\n3\t${RANDOM}`, "1\t[redacted]"],
])("redacts through colours, marks and line numbers: %j", (text, expected) => {
	expect(redact(text)).toBe(expected);
});

test("a value of many megabytes is redacted", () => {
	const run = "a1".repeat(6e6);
	for (const start of ["token=", `eyJ${RANDOM}.${RANDOM}.`, "-----BEGIN PRIVATE KEY-----\n"]) {
		expect(redact(start + run)).toMatch(/^(?:token=)?\[redacted\]$/);
	}
	expect(redact(`eyJ${run}`)).toHaveLength(run.length + 3);
});

test.each([
	{ password: "correct swordfish" },
	{ env: { API_KEY: RANDOM } },
	{ command: ["mysql", "--password", RANDOM] },
])("an argument's secret is in no digest, pruned message or search result: %j", (args) => {
	const session = new SessionBuilder();
	session.tool("login", args, "denied");
	const { entries } = session;
	const pruned = JSON.stringify(prune(visibleHistory(entries), { maxTokens: 500 }));
	for (const text of [digest(entries).text, pruned, recall(entries, { query: "denied" }).text]) {
		expect(text).toContain("[redacted]");
		expect(text).not.toMatch(/swordfish|q7Lm/);
	}
});

test("a search result is redacted by what stands around its line", () => {
	const body = `${RANDOM.repeat(3)}\n`.repeat(40);
	const session = new SessionBuilder();
	session.user(`-----BEGIN PRIVATE KEY-----\n${body}zebra${RANDOM}\n-----END PRIVATE KEY-----`);
	session.user(`password = "${"many words ".repeat(20)}zebra ${RANDOM}" is set`);
	session.user(`token: ${KEY}\nA zebra crossing.\ntoken: ${KEY}`);
	const lines = search(session.entries, "zebra").flatMap((hit) => hit.lines.map(({ text }) => text));
	expect(lines.sort()).toEqual(["A zebra crossing.", "[redacted]", '…[redacted]" is set']);
});

test.each([
	"connect(user=user, password=password)",
	"def connect(password=None):",
	"val password: String?",
	"password: SecretStr",
	'DB_PASSWORD="$PG_PASSWORD_2"',
	"'password' => $password,",
	"$token = $request->token;",
	"password: ********",
	"PASSWORD=%DB_PASS%",
	"password: Optional[str] = None",
	"  password: newPassword\n",
	"{\n  password: hashed\n}",
	"{ password: hashed, user }",
	"password: await hash(plain)",
	"Invalid password: must be longer",
	":param password: Account secret.",
	"WHERE password = @password",
	"password = user->password;",
	"let token = base64_token;",
	"token: Token::Utf8String,",
	'print("password: " + typed + "!")',
	"the file identified by `path`",
	"PWD=/Users/ann/shop",
	"docker run -u 1000:1000 shop",
	"\x1b[32mpassed\x1b[0m",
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
