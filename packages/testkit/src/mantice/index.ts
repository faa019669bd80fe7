export type { Admin, Routing, Upstream } from "./admin.ts";
export { type Gateway, type GatewayOptions, type GatewayRequest, startGateway } from "./gateway.ts";
export { gatewayError, hang, notAdmitted, rawReply } from "./replies.ts";
export { chatRow, type Row, standardRows } from "./rows.ts";
