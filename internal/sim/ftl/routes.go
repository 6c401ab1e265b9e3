package ftl

import (
	"net/http"
	"path"
	"slices"
	"strings"
)

type handler func(*Server, *call) *reply

// A route matches its path, alone or followed by a slash and anything.
type route struct {
	methods    string
	path       string
	parameters string // only shown in /endpoints
	handle     handler
}

// routes lists the routes in the order in which they are tried.
func routes() []route {
	return []route{
		{"GET", "/api/auth/sessions", "", sudoSince(V69, (*Server).listSessions)},
		{"DELETE", "/api/auth/session", "/{id}", sudoSince(V69, (*Server).deleteSession)},
		{"GET", "/api/auth/app", "", (*Server).proposeAppPassword},
		{"GET", "/api/auth/totp", "", (*Server).proposeTOTP},
		{"GET POST DELETE", "/api/auth", "", (*Server).serveAuth},
		{"GET", "/api/dns/blocking", "", (*Server).getBlocking},
		{"POST", "/api/dns/blocking", "", (*Server).setBlocking},
		{"GET", "/api/clients/_suggestions", "", (*Server).suggestClients},
		{"GET PUT DELETE", "/api/clients", "/{client}", (*Server).serveClients},
		{"GET POST", "/api/clients", "", (*Server).serveClients},
		{"POST", "/api/clients:batchDelete", "", (*Server).serveClients},
		{"GET PUT DELETE", "/api/domains", "/{type}/{kind}/{domain}", (*Server).serveDomains},
		{"GET POST", "/api/domains", "/{type}/{kind}", (*Server).serveDomains},
		{"GET", "/api/domains", "/{type}", (*Server).serveDomains},
		{"GET", "/api/domains", "", (*Server).serveDomains},
		{"POST", "/api/domains:batchDelete", "", (*Server).serveDomains},
		{"GET", "/api/search", "/{domain}", (*Server).search},
		{"GET PUT DELETE", "/api/groups", "/{name}", (*Server).serveGroups},
		{"GET POST", "/api/groups", "", (*Server).serveGroups},
		{"POST", "/api/groups:batchDelete", "", (*Server).serveGroups},
		{"GET PUT DELETE", "/api/lists", "/{list}", (*Server).serveLists},
		{"GET POST", "/api/lists", "", (*Server).serveLists},
		{"POST", "/api/lists:batchDelete", "", (*Server).serveLists},
		{"GET", "/api/info/client", "", (*Server).infoClient},
		{"GET", "/api/info/login", "", (*Server).infoLogin},
		{"GET", "/api/info/system", "", (*Server).infoSystem},
		{"GET", "/api/info/database", "", (*Server).infoDatabase},
		{"GET", "/api/info/sensors", "", (*Server).infoSensors},
		{"GET", "/api/info/host", "", canned(hostJSON)},
		{"GET", "/api/info/ftl", "", (*Server).infoFTL},
		{"GET", "/api/info/version", "", (*Server).infoVersion},
		{"GET", "/api/info/messages/count", "", (*Server).countMessages},
		{"DELETE", "/api/info/messages", "/{message_id}", (*Server).deleteMessages},
		{"GET", "/api/info/messages", "", (*Server).listMessages},
		{"GET", "/api/info/metrics", "", (*Server).infoMetrics},
		{"GET", "/api/logs/dnsmasq", "", serveLog("dnsmasq")},
		{"GET", "/api/logs/ftl", "", serveLog("ftl")},
		{"GET", "/api/logs/webserver", "", serveLog("webserver")},
		{"GET", "/api/history/clients", "", (*Server).clientHistory},
		{"GET", "/api/history/database/clients", "", overWindow(storedClientHistory)},
		{"GET", "/api/history/database", "", (*Server).storedHistory},
		{"GET", "/api/history", "", (*Server).history},
		{"GET", "/api/queries/suggestions", "", (*Server).suggestFilters},
		{"GET", "/api/queries", "", (*Server).listQueries},
		{"GET", "/api/stats/summary", "", (*Server).summary},
		{"GET", "/api/stats/query_types", "", (*Server).queryTypes},
		{"GET", "/api/stats/upstreams", "", (*Server).upstreams},
		{"GET", "/api/stats/top_domains", "", (*Server).topDomains},
		{"GET", "/api/stats/top_clients", "", (*Server).topClients},
		{"GET", "/api/stats/recent_blocked", "", (*Server).recentBlocked},
		{"GET", "/api/stats/database/top_domains", "", overWindow(storedTopDomains)},
		{"GET", "/api/stats/database/top_clients", "", overWindow(storedTopClients)},
		{"GET", "/api/stats/database/summary", "", overWindow(storedSummary)},
		{"GET", "/api/stats/database/query_types", "", overWindow(storedQueryTypes)},
		{"GET", "/api/stats/database/upstreams", "", overWindow(storedUpstreams)},
		{"GET", "/api/config/_properties", "", (*Server).configProperties},
		{"GET", "/api/config", "", (*Server).getConfig},
		{"PATCH", "/api/config", "", sudo((*Server).patchConfig)},
		{"GET", "/api/config", "/{element}", (*Server).getConfig},
		{"PUT DELETE", "/api/config", "/{element}/{value}", sudo((*Server).editConfigArray)},
		{"GET", "/api/network/gateway", "", (*Server).gateway},
		{"GET", "/api/network/routes", "", notSimulated},
		{"GET", "/api/network/interfaces", "", (*Server).listInterfaces},
		{"GET", "/api/network/devices", "", (*Server).listDevices},
		{"DELETE", "/api/network/devices", "/{device_id}", (*Server).deleteDevice},
		{"GET", "/api/endpoints", "", (*Server).endpoints},
		{"GET", "/api/teleporter", "", sudoSince(V68, (*Server).exportBackup)},
		{"POST", "/api/teleporter", "", sudo(notSimulated)},
		{"GET", "/api/dhcp/leases", "", (*Server).listLeases},
		{"DELETE", "/api/dhcp/leases", "/{ip}", (*Server).deleteLease},
		{"POST", "/api/action/gravity", "", (*Server).serveGravity},
		{"POST", "/api/action/restartdns", "", destructive("Restarting DNS", (*Server).restart)},
		{"POST", "/api/action/flush/logs", "", destructive("Flushing the logs", (*Server).flushQueries)},
		{"POST", "/api/action/flush/arp", "", destructive("Flushing the network tables", (*Server).flushNetwork)},
		{"POST", "/api/action/flush/network", "", destructive("Flushing the network tables", (*Server).flushNetwork)},
		{"GET", "/api/padd", "", notSimulated},
		{"GET", "/api/docs", "", notSimulated},
	}
}

func (r route) needsLogin() bool {
	return !slices.Contains([]string{"/api/auth", "/api/info/client", "/api/info/login", "/api/docs"}, r.path)
}

func (r route) takes(method string) bool { return slices.Contains(strings.Fields(r.methods), method) }

// cutSegments removes whole leading segments from a path.
func cutSegments(path, prefix string) (rest string, found bool) {
	rest, found = strings.CutPrefix(path, prefix)
	if !found || rest != "" && rest[0] != '/' {
		return path, false
	}
	return strings.TrimPrefix(rest, "/"), true
}

func (s *Server) dispatch(c *call) *reply {
	if answer := outsideAPI(c.path); answer != nil {
		return answer
	}
	if c.Method == http.MethodOptions {
		return s.allowedMethods(c)
	}
	for _, r := range s.routes {
		item, found := cutSegments(c.path, r.path)
		if !found || !r.takes(c.Method) {
			continue
		}
		c.item = item
		if s.since(V68) && s.open() && !s.knowsHost(c.Host) {
			return unauthorized("Request on behalf of another website", "")
		}
		if r.needsLogin() && !s.admit(c) {
			return unauthorized("Unauthorized", "")
		}
		return r.handle(s, c)
	}
	return notFound(c)
}

// outsideAPI answers what never reaches the API. The web server decides that on
// a cleaned path, but the API then routes on the path as it came.
func outsideAPI(decoded string) *reply {
	if strings.ContainsFunc(decoded, func(r rune) bool { return r < ' ' || r == 0x7f }) {
		return plain(http.StatusBadRequest, "Error 400: Bad Request\nInvalid URI")
	}
	cleaned := strings.ToLower(path.Clean(decoded))
	if strings.HasPrefix(cleaned, "/admin/api") {
		return badRequest("Bad request", "The API is hosted at pi.hole/api, not pi.hole/admin/api")
	}
	if _, found := cutSegments(cleaned, "/api"); !found {
		return plain(http.StatusNotFound, "Error 404: Not Found\nNot Found")
	}
	return nil
}

func (s *Server) allowedMethods(c *call) *reply {
	allowed := slices.DeleteFunc([]string{"GET", "POST", "PUT", "PATCH", "DELETE"}, func(method string) bool {
		return !slices.ContainsFunc(s.routes, func(r route) bool {
			_, found := cutSegments(c.path, r.path)
			return found && r.takes(method)
		})
	})
	c.respond.Set("Allow", strings.Join(allowed, ", "))
	return &reply{status: http.StatusNoContent}
}

func (s *Server) endpoints(*call) *reply {
	type endpoint struct {
		URI        string `json:"uri"`
		Parameters string `json:"parameters"`
	}
	byMethod := map[string][]endpoint{}
	for _, r := range s.routes {
		for method := range strings.FieldsSeq(strings.ToLower(r.methods)) {
			byMethod[method] = append(byMethod[method], endpoint{r.path, r.parameters})
		}
	}
	return okAs("endpoints", byMethod)
}

func notSimulated(_ *Server, c *call) *reply {
	return failure(http.StatusNotImplemented, "not_simulated", "The simulator does not have this operation", c.path)
}
