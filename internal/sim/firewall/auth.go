package firewall

import (
	"regexp"
	"slices"
	"strings"
)

const administrator = "admin"

// A User is an account with an API key.
type User struct {
	Name, Key, Secret string

	// Allow holds the patterns of the user's privileges, such as
	// "/api/firewall/alias/search_item*". They are matched against the target as
	// sent, query included. A * is any text, and a final /* may be absent.
	Allow []string

	// ReadOnly is the privilege "System: Deny config write". It stops saves and
	// nothing else, and releases before 26.7 ignore it.
	ReadOnly bool
}

// AddUser adds an account beside the administrator's.
func (s *Server) AddUser(u User) {
	defer s.lock()()
	s.users = append(s.users, u)
}

// Forbid makes the administrator get 403 for every target that starts with one of the prefixes.
func (s *Server) Forbid(uriPrefix ...string) {
	defer s.lock()()
	s.forbidden = append(s.forbidden, uriPrefix...)
}

func (s *Server) authenticate(c *call) bool {
	key, secret, ok := c.http.BasicAuth()
	i := slices.IndexFunc(s.users, func(u User) bool { return u.Key == key && u.Secret == secret })
	if !ok || i < 0 {
		return false
	}
	c.user = s.users[i]
	return true
}

func (s *Server) allows(c *call) bool {
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(c.Target, prefix) }
	if c.user.Name == administrator && slices.ContainsFunc(s.forbidden, hasPrefix) {
		return false
	}
	matches := func(pattern string) bool { return matchesPrivilege(pattern, c.Target) }
	return slices.ContainsFunc(c.user.Allow, matches) || matches("/api/core/menu/*")
}

func matchesPrivilege(pattern, target string) bool {
	if pattern == "*" || pattern == target+"/*" {
		return true
	}
	return regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$").MatchString(target)
}

// saving wraps an action that may save the configuration.
func (s *Server) saving(otherwise reply, serve handler) handler {
	return onlyPost(otherwise, func(c *call) reply {
		if c.user.ReadOnly && s.since(R267) {
			return s.refusal(levelError, "General access", "User "+c.user.Name+" denied for write access (user-config-readonly set)")
		}
		return serve(c)
	})
}
