packages: [packages/*, apps/*]
linkWorkspacePackages: true
saveWorkspaceProtocol: false
savePrefix: ""
verifyDepsBeforeRun: install
allowBuilds: { node: true, esbuild: false, pnpm: false, protobufjs: false }
