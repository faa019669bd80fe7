export { bundled as default } from "@pi-bellows/rtk-bridge";
