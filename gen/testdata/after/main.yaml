openapi: 3.0.2
info: {title: After, version: "2"}
paths:
  /groups:
    get:
      description: Returns every group.
      responses:
        "200":
          description: All of them
          content:
            application/json:
              schema:
                type: object
                properties:
                  groups: {type: array, items: {type: object, properties: {name: {type: string}, mascot: {type: string}}}}
  /lists:
    get:
      responses:
        "200": {description: The lists}
  /weather:
    get:
      responses:
        "200": {description: The weather}
