import { alone, createLab, filler, SessionBuilder } from "@pi-bellows/testkit";
import { mockJev } from "@pi-bellows/testkit/jev";
import { expect } from "vitest";

export const SCORER = alone("jev-scorer");
export const CONFIG = "fast-jev-compaction.json";

/** A lab whose `typesafe` provider is a mock Jev. Only the newest 500 tokens stay at a compaction. */
export async function jevLab({ jev: behaviour, config, key, ...options } = {}) {
	const lab = await createLab({
		settings: { compaction: { keepRecentTokens: 500 } },
		agentFiles: config === undefined ? {} : { [CONFIG]: config },
		...options,
	});
	const jev = await mockJev(behaviour);
	jev.attach(lab, { key });
	return {
		...lab,
		jev,
		configure: (values) => lab.write(`${lab.agentDir}/${CONFIG}`, values),
		resume: (entries, launch = {}) => lab.rpc({ extensions: [SCORER], session: lab.writeSession(entries), ...launch }),
		async [Symbol.asyncDispose]() {
			await lab[Symbol.asyncDispose]();
			await jev[Symbol.asyncDispose]();
			expect(lab.model.rejections).toEqual([]);
		},
	};
}

/** Runs a bare `/compact`, and returns its entry. */
export async function compact(pi, fields = {}) {
	await pi.send("compact", fields);
	return (await pi.compactions()).at(-1);
}

export const engineOf = (compaction) => compaction.details.bellows.engine;

/** Adds a request, `count` reads of 1,000 tokens each, and a conclusion. */
export function addWork(session, name, count = 6) {
	session.user(`Please review ${name}.`);
	for (let index = 0; index < count; index++) {
		const output = `HEAD-${name}-${index}\n${filler(1000, { seed: index })}\nEND-${name}-${index}`;
		session.tool("read", { path: `${name}/${index}.ts` }, output, { remark: `Reading ${name} part ${index}.` });
	}
	session.assistant(`Reviewed ${name}.`);
	return session;
}

/** Ends a session with a turn that is large enough to be the whole kept tail. */
export function withTail(session) {
	session.user(`Now the tail. ${filler(200)}`);
	session.assistant(filler(280));
	return session.entries;
}

export const workSession = (count = 6) => withTail(addWork(new SessionBuilder(), "alpha", count));

/** The input of the call that a question is about, as the request shows it. */
export function inputOf(id, { state }) {
	const calls = state.history.flatMap((entry) => entry.tool_calls ?? []);
	return calls.find((call) => call.id === id.split("_")[1]).input;
}

export function expectInOrder(text, parts) {
	let from = 0;
	for (const part of parts) {
		const at = text.indexOf(part, from);
		expect(at, `${part.slice(0, 60)} is missing or out of order`).toBeGreaterThanOrEqual(0);
		from = at + part.length;
	}
}
