export type { ModelSpec } from "./checks.ts";
export { call, DEFAULT_SUMMARY, extendsPrefix, prefixBreaks, StrictModel, script, toolTurns } from "./strict-model.ts";
export type { Answer, Failure, ModelRequest, Reply, Respond, WireMessage } from "./types.ts";
