packages:
  - apps/*
  - packages/*

# No dependency needs its install script, and Prisma's would download an engine that Baton does not use.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - esbuild
  - prisma
  - protobufjs
# Lets Baton open the sockets, so that its address rules hold; keeps a late connection error from ending the process; stops
# fetching while the buffer is full; and takes the codecs in the form that can be bundled.
patchedDependencies:
  "@platformatic/kafka@1.35.0": patches/@platformatic__kafka@1.35.0.patch
  # It builds a text one character at a time, which takes 32 bytes for each.
  lossless-json@4.3.3: patches/lossless-json@4.3.3.patch

# Only the character maps of pdfjs-dist are used.
ignoredOptionalDependencies:
  - "@napi-rs/canvas"
