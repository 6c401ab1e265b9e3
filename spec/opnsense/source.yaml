# Written by `make regen`. Do not edit: corrections go in overrides/.
release: 26.7.2
sha256:
  core: c52f188dc5200b985d46b2b918711cb7502ef84f0350d1860a2bc2547e3f8420
  docs: 16861a37cf7d10b9b163af6f1f6949c5149409fd0b7f7fa5aa1af75ad076fc21
  plugins: bfd3a3a60f1d2c2f0f3ae876ba4022e1310345a41ce5ee5169e4807ec22713cd
