owner: family

tools:
  - name: list_services
    description: List the apps and sites that a services argument knows by name, such as YouTube or Roblox, with their categories and domains.
    keywords: catalogue catalog category app social games streaming
    handler: ListServices
    limit: 100
    args:
      - {name: query, description: "A name, category or domain, or part of one. Gives the domains too"}
    columns:
      - name
      - category
      - {name: aliases, kind: texts, optional: true}
      - {name: domains, kind: texts, optional: true}
      - {name: also_needs, kind: texts, optional: true}
      - {name: note, optional: true}
