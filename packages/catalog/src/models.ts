// Nothing here imports Pi, so that tools outside it can compare its models with a gateway's.
export { classesOf } from "./catalog/classes.ts";
export { type GatewayModel, modelsOf } from "./catalog/entries.ts";
export { fetchCatalog, type GatewayAccess } from "./catalog/fetch.ts";
export { type Catalog, readCatalog, UnsafeCatalogError, warningsOf } from "./catalog/read.ts";
export { storedModels } from "./pi/lists.ts";
export { differences } from "./pi/overrides.ts";
export { storedEntry } from "./pi/store.ts";
export { baseUrlOf, isGatewayProvider, PROVIDER_IDS, type ProviderId } from "./providers.ts";
