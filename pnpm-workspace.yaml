packages:
  - packages/*
  - apps/*
  - tooling/*
  - examples

engineStrict: true
ignoreScripts: false

# content-type 3 declares Node 22.
overrides:
  "@octokit/request>content-type": ^2.0.0

onlyBuiltDependencies:
  - better-sqlite3

# These work without their install scripts.
ignoredBuiltDependencies:
  - "@ast-grep/cli"
  - "@ast-grep/lang-go"
  - "@ast-grep/lang-python"
  - "@ast-grep/lang-rust"
  - "@ast-grep/lang-swift"
  - esbuild
