# Go names for the client. An operation that is not listed is named after its
# method and path: GET /stats/summary is GetStatsSummary.

enums:
  DomainType: [allow, deny] # the web interface says "block", but entries are "deny"
  DomainKind: [exact, regex]
  ListType: [allow, block]

operations:
  GET /auth: GetLoginState
  POST /auth: LogIn
  DELETE /auth: LogOut
  GET /auth/sessions: ListSessions
  DELETE /auth/session/{id}: EndSession

  GET /dns/blocking: GetBlocking
  POST /dns/blocking: SetBlocking

  GET /domains: ListDomains
  GET /domains/{type}: ListDomainsOfType
  GET /domains/{type}/{kind}: ListDomainsOfKind
  GET /domains/{type}/{kind}/{domain}: GetDomain
  POST /domains/{type}/{kind}: AddDomains
  PUT /domains/{type}/{kind}/{domain}: ReplaceDomain
  POST /domains:batchDelete: DeleteDomains
  GET /search/{domain}: Search

  GET /groups: ListGroups
  POST /groups: AddGroups
  PUT /groups/{name}: ReplaceGroup
  POST /groups:batchDelete: DeleteGroups

  GET /clients: ListClients
  POST /clients: AddClients
  PUT /clients/{client}: ReplaceClient
  POST /clients:batchDelete: DeleteClients

  GET /lists: ListLists
  POST /lists: AddLists
  PUT /lists/{list}: ReplaceList
  POST /lists:batchDelete: DeleteLists

  GET /config/{element}: GetConfigPart
  PUT /config/{element}/{value}: AddConfigItem
  DELETE /config/{element}/{value}: DeleteConfigItem

  GET /queries: ListQueries
  GET /stats/summary: GetSummary
  GET /stats/top_domains: GetTopDomains
  GET /stats/top_clients: GetTopClients
  GET /stats/upstreams: GetUpstreams
  GET /stats/query_types: GetQueryTypes
  GET /stats/recent_blocked: GetRecentBlocked
  GET /stats/database/top_domains: GetStoredTopDomains
  GET /stats/database/top_clients: GetStoredTopClients
  GET /history/database: GetStoredHistory

  GET /stats/database/summary: GetStoredSummary
  GET /network/interfaces: ListInterfaces
  GET /info/client: GetOwnRequest
  GET /teleporter: Export

  GET /network/devices: ListDevices
  GET /network/gateway: ListGateways
  GET /dhcp/leases: ListLeases
  DELETE /dhcp/leases/{ip}: DeleteLease
  GET /info/messages: ListMessages
  GET /info/messages/count: CountMessages
  DELETE /info/messages/{message_id}: DeleteMessage

  POST /action/gravity: RunGravity
  POST /action/restartdns: Restart
  POST /action/flush/logs: FlushHistory
  POST /action/flush/network: FlushNetwork
  POST /action/flush/arp: FlushARP
