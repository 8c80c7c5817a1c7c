packages:
  - shared-protocol
  - engine
  - extension
  - relay
  - smoke
allowBuilds:
  esbuild: true
  pnpm: true
