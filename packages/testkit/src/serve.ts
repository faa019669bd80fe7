import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export type Handler = (request: IncomingMessage, response: ServerResponse, body: string) => void | Promise<void>;

export interface Server extends AsyncDisposable {
	/** `http://127.0.0.1:<port>` */
	url: string;
}

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}): void {
	response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

/** Serves on a free loopback port. What a handler throws is thrown again on disposal, so no test can miss it. */
export async function serve(handler: Handler): Promise<Server> {
	const faults: unknown[] = [];
	const server = createServer(async (request, response) => {
		const body = await text(request).catch(() => undefined);
		if (body === undefined) return;
		try {
			await handler(request, response, body);
		} catch (error) {
			faults.push(error);
			response.destroy();
		}
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	return {
		url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
		async [Symbol.asyncDispose]() {
			server.closeAllConnections();
			await once(server.close(), "close");
			if (faults.length > 0) throw faults[0];
		},
	};
}
