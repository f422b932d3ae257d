packages:
  - packages/*
  - apps/*
  - examples
  - e2e
  - bench
engineStrict: true
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
  - rs-module-lexer
overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3
