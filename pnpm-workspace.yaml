packages:
  - shared-protocol
  - engine
  - extension
  - relay
  - smoke
allowBuilds:
  core-js: false
  core-js-pure: false
  esbuild: true
  pnpm: true
