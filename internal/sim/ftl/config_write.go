package ftl

import (
	"maps"
	"net/http"
	"slices"
	"strings"
)

// patchConfig applies the whole body, all or nothing. The path only narrows the
// reply, which otherwise has the password hashes in it.
func (s *Server) patchConfig(c *call) *reply {
	if refusal := c.needBody(); refusal != nil {
		return refusal
	}
	patch := c.body.anyCase("config")
	switch {
	case !patch.isObject():
		return rejected("body_error", `No "config" object in body data`, "")
	case s.config.flag(keyReadOnly):
		return readOnlyMode()
	}
	next := maps.Clone(s.config)
	for _, st := range s.settings {
		if n := patch.anyCase(st.path()...); n != nil {
			if refusal := s.patchKey(next, st, n); refusal != nil {
				return refusal
			}
		}
	}
	if refusal := s.commit(c, next); refusal != nil {
		return refusal
	}
	return s.getConfig(c)
}

func (s *Server) patchKey(next config, st setting, n *node) *reply {
	value, p := st.decode(n)
	switch {
	case p != "":
		return badRequest("Config item is invalid", st.Key+": "+string(p))
	case sameValue(value, s.config[st.Key]), st.writeOnly() && value == masked:
		return nil
	case s.hostOnly(st.Key):
		return onlyOnHost(st)
	case s.forced[st.Key]:
		return forcedByEnv(st)
	}
	if p := s.validate(st.Key, value); p != "" {
		return badRequest("Config item validation failed", string(p))
	}
	if st.LogsOut {
		s.auth.seats = nil // even if a later key gets the request refused
	}
	if st.Key == keyPassword {
		next[keyHash] = hashPassword(n.text())
	} else {
		next[st.Key] = value
	}
	return nil
}

func readOnlyMode() *reply { return forbidden("The config is currently in read-only mode", "") }

func onlyOnHost(st setting) *reply {
	return badRequest("This config option can only be set in pihole.toml, not via the API", st.Key)
}

func forcedByEnv(st setting) *reply {
	return badRequest("Config items set via environment variables cannot be changed via the API", st.Key)
}

// editConfigArray adds or deletes the item in the last segment of the path.
// Before 6.8 it cannot reach an item that has a slash in it, and forgets to
// check misc.readOnly.
func (s *Server) editConfigArray(c *call) *reply {
	path, adding := c.segments(), c.Method == http.MethodPut
	switch {
	case len(path) == 0:
		return notFound(c)
	case len(path) == 1 && adding:
		return badRequest("Invalid path depth", `Use, e.g., PUT /api/config/dns/upstreams/127.0.0.1 to add "127.0.0.1" to config.dns.upstreams`)
	case len(path) == 1:
		return badRequest("Invalid path depth", `Use, e.g., DELETE /api/config/dns/upstreams/127.0.0.1 to remove "127.0.0.1" from config.dns.upstreams`)
	}
	i, item := s.arrayItem(c)
	switch {
	case s.since(V68) && s.config.flag(keyReadOnly):
		return readOnlyMode()
	case i < 0:
		return bare(http.StatusNotFound)
	case s.since(V68) && len(item) >= 1024:
		return badRequest("Item too long", "")
	case s.hostOnly(s.settings[i].Key):
		return onlyOnHost(s.settings[i])
	case s.forced[s.settings[i].Key]:
		return forcedByEnv(s.settings[i])
	case adding:
		return s.addConfigItem(c, s.settings[i].Key, item)
	}
	return s.deleteConfigItem(c, s.settings[i].Key, item)
}

// arrayItem returns the index of the array setting that a path names, or -1, and the item after it.
func (s *Server) arrayItem(c *call) (int, string) {
	path := c.segments()
	for i, st := range s.settings {
		item, below := cutSegments(c.item, strings.Join(st.path(), "/"))
		switch {
		case st.Type != arrayType:
		case s.since(V68) && below:
			return i, item
		case slices.Equal(st.path(), path[:len(path)-1]):
			return i, path[len(path)-1]
		}
	}
	return -1, ""
}

func (s *Server) addConfigItem(c *call, key, item string) *reply {
	if slices.Contains(s.config.list(key), item) {
		return badRequest("Item already present", "Uniqueness of items is enforced")
	}
	items := append(slices.Clone(s.config.list(key)), item)
	if p := s.validate(key, items); p != "" {
		return badRequest("Invalid value", string(p))
	}
	if refusal := s.commit(c, s.config.with(key, items)); refusal != nil {
		return refusal
	}
	return bare(http.StatusCreated)
}

func (s *Server) deleteConfigItem(c *call, key, item string) *reply {
	items := slices.Clone(s.config.list(key))
	i := slices.Index(items, item)
	if i < 0 {
		return deleted(false)
	}
	if refusal := s.commit(c, s.config.with(key, slices.Delete(items, i, i+1))); refusal != nil {
		return refusal
	}
	return deleted(true)
}

// commit saves a new config and restarts if that is called for. It returns the
// refusal if dnsmasq would not take the config.
func (s *Server) commit(c *call, next config) *reply {
	needsRestart := slices.ContainsFunc(s.settings, func(st setting) bool {
		return st.Restarts && !sameValue(s.config[st.Key], next[st.Key])
	})
	if needsRestart {
		if p := checkDnsmasq(next); p != "" {
			return badRequest("Invalid configuration", string(p))
		}
	}
	lessPrivate := next.integer(keyPrivacy) < s.config.integer(keyPrivacy)
	next[keyHosts] = each(next.list(keyHosts), func(line string) string { return strings.Join(strings.Fields(line), " ") })
	s.save(next)
	if needsRestart && c.flag("restart", true) || lessPrivate {
		s.restart()
	}
	return nil
}
