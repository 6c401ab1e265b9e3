# Where FTL's spec differs from FTL, or would give a client that is easy to misuse.
# An action whose target is gone fails regen.
overlay: 1.0.0
info: {title: Corrections to FTL's spec, version: "1"}
actions:
  - description: The session layer needs the sid, so this is the one write whose reply is decoded.
    target: $.paths['/auth'].post
    update: {x-decode: true}

  - description: With a dead resolver FTL 6.7 answers "failure"; the spec has "failed".
    target: $.paths['/dns/blocking'].get.responses['200'].content.*.schema.properties.blocking.enum
    update: [failure]

  - description: Without a boolean "blocking" the answer is 400, so false must be sent.
    target: $.paths['/dns/blocking'].post.requestBody.content.*.schema
    update: {required: [blocking]}

  - description: An omitted "enabled" means true, even on a PUT to a disabled row, so false must be sent.
    target: $.paths.*['post','put'].requestBody.content['application/json'].schema.properties.enabled
    update: {x-omitempty: false}

  - description: >-
      "groups": [] or null puts a row in no group, while leaving the member out means Default on POST and
      no change on PUT. So nil is left out, and an empty slice is sent.
    target: $.paths.*['post','put'].requestBody.content['application/json'].schema.properties.groups
    update: {x-omitempty: false, x-omitzero: true}

  - description: A POST takes one name or an array of them. The array serves for both.
    target: $.paths.*.post.requestBody.content['application/json'].schema.properties[?(@.oneOf)]
    update: {x-go-type: "[]string"}

  - description: Before 6.3 a list's type may be read from the body alone, so it is sent there as well as in the query.
    target: $.paths['/lists'].post.requestBody.content.*.schema.properties
    update: {type: {type: string, enum: [allow, block]}}

  - description: Keys come and go in most releases, and ?detailed=true turns every leaf into an object. The tree stays open.
    target: $.paths['/config','/config/{element}'].get.responses['200'].content.*.schema.properties.config
    update: {x-go-type: json.RawMessage}

  - description: Likewise for writes, which must hold only the keys that change.
    target: $.paths['/config'].patch.requestBody.content.*.schema.properties.config
    update: {x-go-type: json.RawMessage}

  - description: The counts in here are numbers before 6.3 and {total, enabled} since.
    target: $.paths['/info/ftl'].get.responses['200'].content.*.schema.properties.ftl.properties.database
    update: {x-go-type: json.RawMessage}

  - description: FTL reads the bounds as doubles (api/stats_database.c), and queries have fractional times.
    target: >-
      $.paths['/history/database','/stats/database/top_domains','/stats/database/top_clients'].get.parameters[?(@.name == 'from' || @.name == 'until')].schema
    update: {type: number}

  - description: The database's top lists count distinct domains or clients under these names, not queries.
    target: >-
      $.paths['/stats/database/top_domains','/stats/database/top_clients'].get.responses['200'].content.*.schema.properties['total_queries','blocked_queries']
    remove: true

  - description: Query types are keys, and a release can add one.
    target: $.paths['/stats/query_types'].get.responses['200'].content.*.schema.properties.types
    update: {x-go-type: "map[string]int64"}

  - description: The id is a seat's index, declared as any number.
    target: $.paths['/auth/sessions'].get.responses['200'].content.*.schema.properties.sessions.items.properties.id
    update: {type: integer}
