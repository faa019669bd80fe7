export { bundled as default } from "@pi-bellows/sidebar";
