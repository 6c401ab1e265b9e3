# With ../after, a small pair for `make spec-diff`. Going forward is harmless, and going back is not.
openapi: 3.0.2
info: {title: Before, version: "1"}
paths:
  /groups:
    get:
      description: Lists the groups.
      responses:
        "200":
          description: The groups
          content:
            application/json:
              schema:
                type: object
                properties:
                  groups: {type: array, items: {type: object, properties: {name: {type: string}}}}
