export { bundled as default } from "@pi-bellows/early-trigger";
