openapi: 3.0.2
info: {title: PROSE, version: "6.0"}
paths:
  /things/{name}:
    $ref: "things.yaml#/components/paths/thing"
