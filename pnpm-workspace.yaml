packages:
  - packages/*
  - examples/*
  - tools

# Makes the dependencies of tools/ available to every project, as the root's are.
publicHoistPattern:
  - '@arethetypeswrong/cli'
  - '@changesets/cli'
  - '@eslint/js'
  - '@microsoft/api-extractor'
  - concurrently
  - dependency-cruiser
  - eslint
  - fast-check
  - prettier
  - publint
  - semver
  - tinybench
  - tsx
  - typescript-eslint
  - vitest

engineStrict: true
# Lets every root script work on a fresh clone.
verifyDepsBeforeRun: install
# esbuild's binary arrives as an optional dependency; its install script adds nothing.
allowBuilds:
  esbuild: false
