export { bundled as default } from "@pi-bellows/gate-trigger";
