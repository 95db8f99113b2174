packages:
  - packages/*
  - examples/*

engineStrict: true
# Lets every root script work on a fresh clone.
verifyDepsBeforeRun: install
# esbuild's binary arrives as an optional dependency; its install script adds nothing.
allowBuilds:
  esbuild: false
