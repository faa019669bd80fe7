export * from "./lab/index.ts";
export * from "./model/index.ts";
export { type Handler, type Server, sendJson, serve } from "./serve.ts";
export * from "./sessions/index.ts";
