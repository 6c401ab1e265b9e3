# Written by `make regen`. Do not edit: corrections go in overrides/.
release: 26.7.2
sha256:
  core: 72c6fe5889a1d5440de1a6d214a054091ce4ffdd35cd0497f62fdfdd65d5089a
  docs: 16861a37cf7d10b9b163af6f1f6949c5149409fd0b7f7fa5aa1af75ad076fc21
  plugins: cbd97fa7914fdc742c6a4df321d4b46445e99b5f8368f288b82e4f1eb31cbfd9
