packages: [packages/*, apps/*]
linkWorkspacePackages: true
saveWorkspaceProtocol: false
savePrefix: ""
verifyDepsBeforeRun: install
allowBuilds: { node: true, core-js: false, esbuild: false, pnpm: false, protobufjs: false }
