package ftl

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

//go:embed data/config_extras.json
var configExtrasJSON string

// Configure sets a dotted key as if it had been in pihole.toml from the start:
// at once, unchecked and without a restart. It panics on an unknown key or a
// value of the wrong type.
func (s *Server) Configure(key string, value any) {
	defer s.lock()()
	value, err := s.convert(key, value)
	if err != nil {
		panic(fmt.Sprintf("ftl: configure %s: %v", key, err))
	}
	s.saved = s.saved.with(key, value)
	s.process.config = s.process.config.with(key, value)
	s.resolver.reset(s.process.config)
	s.apply(s.config.with(key, value))
}

func (s *Server) convert(key string, value any) (any, error) {
	i := slices.IndexFunc(s.settings, func(st setting) bool { return st.Key == key })
	if i < 0 {
		return nil, fmt.Errorf("not one of the %d keys", len(s.settings))
	}
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	n, _ := parseJSON(string(text))
	value, p := s.settings[i].decode(n)
	if p != "" {
		return nil, fmt.Errorf("%s is %s", text, p)
	}
	return value, nil
}

// ForceEnv sets a key as an environment variable would, which locks it.
func (s *Server) ForceEnv(key string, value any) {
	s.Configure(key, value)
	defer s.lock()()
	s.forced[key] = true
}

// Config returns the value of a dotted key: a bool, a float64, a string or a
// []string, and nil for an unknown key.
func (s *Server) Config(key string) any {
	defer s.lock()()
	if items, isArray := s.config[key].([]string); isArray {
		return slices.Clone(items)
	}
	return s.config[key]
}

// apply makes cfg current. What needs a restart stays as the process read it.
func (s *Server) apply(cfg config) {
	s.config = cfg
	s.resolver.readHosts(cfg.list(keyHosts))
}

// save also writes the file, unless it is read-only. The change then lasts
// until the next restart.
func (s *Server) save(cfg config) {
	s.apply(cfg)
	if !cfg.flag(keyReadOnly) {
		s.saved = cfg
	}
}

func (c *call) segments() []string {
	return strings.FieldsFunc(c.item, func(r rune) bool { return r == '/' })
}

// getConfig answers with the keys at or below the path, in their full nesting.
func (s *Server) getConfig(c *call) *reply {
	want, detailed := c.segments(), c.flag("detailed", false)
	body := map[string]any{}
	if detailed {
		if err := json.Unmarshal([]byte(configExtrasJSON), &body); err != nil {
			panic(err)
		}
	}
	tree := subtree(body, "config")
	for _, st := range s.settings {
		path := st.path()
		if !slices.Equal(keepFirst(path, len(want)), want) {
			continue
		}
		parent, leaf := subtree(tree, path[:len(path)-1]...), path[len(path)-1]
		if detailed {
			parent[leaf] = s.detail(c, st)
		} else {
			parent[leaf] = s.shown(c, st)
		}
	}
	return ok(body)
}

func subtree(tree map[string]any, path ...string) map[string]any {
	for _, name := range path {
		if tree[name] == nil {
			tree[name] = map[string]any{}
		}
		tree = as[map[string]any](tree[name])
	}
	return tree
}

func (s *Server) shown(c *call, st setting) any {
	limited := c.session != nil && c.session.credential == appPassword && !s.config.flag(keyAppSudo)
	if st.writeOnly() || s.since(V68) && limited && (st.Key == keyHash || st.Key == keyAppHash) {
		return masked
	}
	return s.config[st.Key]
}

// A detail is a leaf of the detailed form. Its help texts are left empty.
type detail struct {
	Description string          `json:"description"`
	Allowed     []choice        `json:"allowed"`
	Type        string          `json:"type"`
	Value       any             `json:"value"`
	Default     any             `json:"default"`
	Modified    bool            `json:"modified"`
	Flags       map[string]bool `json:"flags"`
}

type choice struct {
	Item        any    `json:"item"`
	Description string `json:"description"`
}

func (s *Server) detail(c *call, st setting) detail {
	d := detail{
		Type: st.Type, Value: s.shown(c, st), Default: st.Default, Modified: !sameValue(s.config[st.Key], st.Default),
		Flags: map[string]bool{"restart_dnsmasq": st.Restarts, "session_reset": st.LogsOut, "env_var": s.forced[st.Key]},
	}
	for _, item := range st.Choices {
		d.Allowed = append(d.Allowed, choice{Item: item})
	}
	return d
}

// hostOnly reports whether a key can be set only on the Pi-hole itself.
func (s *Server) hostOnly(key string) bool {
	switch key {
	case keyLines, "webserver.advancedOpts", "webserver.paths.webroot", "webserver.paths.webhome", "webserver.paths.prefix":
		return s.since(V68)
	}
	return key == keyReadOnly
}

func (s *Server) configProperties(*call) *reply {
	type lock struct {
		Key         string `json:"key"`
		Reason      string `json:"reason"`
		Description string `json:"description"`
	}
	var locks []lock
	for _, st := range s.settings {
		switch {
		case s.forced[st.Key]:
			locks = append(locks, lock{st.Key, "env_var", "Set via environment variable"})
		case s.config.flag(keyReadOnly):
			locks = append(locks, lock{st.Key, "read_only", "Config is in read-only mode"})
		case s.hostOnly(st.Key):
			locks = append(locks, lock{st.Key, "read_only", "Variable can only be set in pihole.toml, not via API"})
		}
	}
	return okAs("config", map[string][]lock{"read_only": locks})
}
