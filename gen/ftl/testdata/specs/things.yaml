openapi: 3.0.2
components:
  paths:
    thing:
      parameters:
        - {in: path, name: name, required: true, description: PROSE, schema: {type: string, example: PROSE}}
      get:
        operationId: PROSE
        summary: PROSE
        responses:
          "200":
            description: PROSE
            content:
              application/json:
                schema:
                  allOf:
                    - $ref: "things.yaml#/components/schemas/thing"
                    - {type: object, properties: {took: {type: number}}}
          "401":
            description: PROSE
            content:
              application/json:
                schema: {type: object, properties: {PROSE: {type: string}}}
  schemas:
    thing:
      type: object
      x-note: PROSE
      properties:
        description: {type: string, nullable: true, default: PROSE}
        mode: {type: string, enum: [open, "1"]}
