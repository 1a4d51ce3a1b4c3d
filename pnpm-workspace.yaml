packages:
  - apps/*
  - packages/*

# No dependency needs its install script, and Prisma's would download an engine that Baton does not use.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - esbuild
  - prisma
  - protobufjs
