import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { SessionBuilder } from "./builder.ts";
import { Random } from "./random.ts";

const AREAS = "billing orders shipping search accounts inventory reports uploads webhooks pricing".split(" ");
const NOUNS = `invoice cart parcel coupon refund ledger tenant quota batch cursor receipt carrier locale digest region
	session voucher manifest payout basket lease ticket bundle tariff`.split(/\s+/);
const VERBS = "load merge parse resolve validate schedule render settle reserve archive split notify".split(" ");
const SYMPTOMS = [
	"counts a retried request twice",
	"drops the last page",
	"rounds half a cent the wrong way",
	"times out on large accounts",
	"ignores the customer's time zone",
];
const CAUSES = [
	"the cache key left out the tenant",
	"the comparison was exclusive at the upper bound",
	"the amount was rounded before the tax was added",
	"each row ran its own query",
];
const RULES = [
	"Do not change the public signature.",
	"Leave the migrations folder alone.",
	"Ask me before you push anything.",
	"Add no new dependency.",
	"不要修改配置文件。",
	"",
];

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** One module of an imagined shop's code. */
function inventModule(random: Random) {
	const noun = () => random.pick(NOUNS);
	const name = () => `${random.pick(VERBS)}${capital(noun())}${capital(noun())}`;
	const names = Array.from({ length: random.int(6, 22) }, name);
	const constant = `MAX_${noun()}_${noun()}S`.toUpperCase();
	const limit = random.int(10, 900);
	const functions = names.map((declared) => {
		const [item, type] = [noun(), capital(noun())];
		return [
			`/** Returns the ${item} for each ${noun()} that is still open. */`,
			`export async function ${declared}(${item}Id: string, options: ${type}Options): Promise<${type}[]> {`,
			`\tconst rows = await store.${name()}(${item}Id, { limit: ${constant} });`,
			"\tif (rows.length === 0) {",
			`\t\tthrow new ${type}Error(\`no ${item} found for \${${item}Id}\`);`,
			"\t}",
			`\treturn rows.filter((row) => row.${noun()}Count > options.threshold).map(to${type});`,
			"}",
		].join("\n");
	});
	const source = ['import { store } from "../store.ts";', `const ${constant} = ${limit};`, ...functions].join("\n\n");
	return { path: `src/${random.pick(AREAS)}/${noun()}-${noun()}.ts`, names, constant, limit, source };
}

/** A bug report, and the search, reading, failing test, fix and conclusion that follow it. */
function addTask(session: SessionBuilder, random: Random): void {
	const { path, names, constant, limit, source } = inventModule(random);
	const [target, symptom, cause] = [random.pick(names), random.pick(SYMPTOMS), random.pick(CAUSES)];
	const testPath = path.replace(/^src/, "test").replace(/\.ts$/, ".test.ts");
	const command = `npx vitest run ${testPath}`;
	const callers = Array.from({ length: random.int(1, 3) }, () => inventModule(random));
	const passes = names.map((name) => ` ✓ ${testPath} > ${name} (${random.int(1, 90)}ms)`).join("\n");

	session.user(`${target} ${symptom}. Find out why and fix it. ${random.pick(RULES)}`.trim());
	const matches = callers.map((caller) => `${caller.path}:${random.int(5, 200)}:\tawait ${target}(id, options);`);
	session.tool("bash", { command: `grep -rn ${target} src` }, matches.join("\n"), {
		remark: "I will find its callers.",
	});
	for (const module of [{ path, source }, ...callers]) session.tool("read", { path: module.path }, module.source);
	const failure = `AssertionError: expected ${limit} to be ${limit + 1}\n ❯ ${testPath}:${random.int(8, 90)}:5`;
	const failed = `${passes}\n FAIL ${testPath} > ${target}\n${failure}\n\nCommand exited with code 1`;
	session.tool("bash", { command }, failed, { isError: true });
	const edits = [{ oldText: `const ${constant} = ${limit};`, newText: `const ${constant} = ${limit + 1};` }];
	const remark = `The test reproduces it: ${cause}. The fix belongs in ${path}, since every caller has the fault.`;
	session.tool("edit", { path, edits }, `Successfully replaced 1 block(s) in ${path}.`, { remark });
	if (random.int(0, 2) === 0) {
		const note = `docs/${target}.md`;
		session.tool("write", { path: note, content: `# ${target}\n\nIt ${symptom} when ${cause}.\n` }, `Wrote ${note}`);
	}
	session.tool("bash", { command }, `${passes}\n\n Tests ${names.length + 1} passed`);
	session.assistant(`Fixed: ${cause}. ${constant} is now ${limit + 1} in ${path}, and ${testPath} passes.`);
}

/** A coding session of at least `tokens`, the same for the same seed. Its model is `lab/main`. */
export function generateSession({ seed = 1, tokens }: { seed?: number; tokens: number }): SessionEntry[] {
	const [session, random] = [new SessionBuilder(), new Random(seed)];
	while (session.tokens < tokens) addTask(session, random);
	return session.entries;
}
