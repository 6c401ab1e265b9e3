package ftl

import (
	_ "embed"
	"encoding/json"
	"maps"
	"math"
	"net/netip"
	"slices"
	"strings"
)

//go:embed data/settings.json
var settingsJSON string

// The keys that more than one part of the simulator needs.
const (
	keyBlocking = "dns.blocking.active"
	keyHosts    = "dns.hosts"
	keyCNAMEs   = "dns.cnameRecords"
	keyLines    = "misc.dnsmasq_lines"
	keyPrivacy  = "misc.privacylevel"
	keyReadOnly = "misc.readOnly"
	keyAppHash  = "webserver.api.app_pwhash"
	keyAppSudo  = "webserver.api.app_sudo"
	keySeats    = "webserver.api.max_sessions"
	keyPassword = "webserver.api.password"
	keyHash     = "webserver.api.pwhash"
	keyTOTP     = "webserver.api.totp_secret"
)

const (
	arrayType = "string array"
	masked    = "********"
)

// A setting describes one config key.
type setting struct {
	Key      string `json:"key"`
	Type     string `json:"type"`
	Default  any    `json:"default"`
	Choices  []any  `json:"choices"`
	Restarts bool   `json:"restarts"`
	LogsOut  bool   `json:"logs_out"`
}

func loadSettings() []setting {
	var settings []setting
	if err := json.Unmarshal([]byte(settingsJSON), &settings); err != nil {
		panic(err)
	}
	for i, st := range settings {
		if items, isArray := st.Default.([]any); isArray {
			settings[i].Default = each(items, func(item any) string { return as[string](item) })
		}
	}
	return settings
}

func (st setting) path() []string { return strings.Split(st.Key, ".") }

// writeOnly reports whether the value is shown as asterisks. The two hashes are
// not.
func (st setting) writeOnly() bool { return st.Key == keyPassword || st.Key == keyTOTP }

// decode converts a JSON value to the setting's type.
func (st setting) decode(n *node) (any, problem) {
	switch st.Type {
	case "boolean":
		if b, isBool := scalar[bool](n); isBool {
			return b, ""
		}
		return nil, "not of type bool"
	case "double":
		if number, isNumber := scalar[float64](n); isNumber {
			return number, ""
		}
		return nil, "not a number"
	case "integer":
		return decodeInteger(n, math.MinInt32, math.MaxInt32, "not of type integer")
	case "unsigned integer":
		return decodeInteger(n, 0, math.MaxUint32, "not of type unsigned integer")
	case "unsigned integer (16 bit)":
		return decodeInteger(n, 0, math.MaxUint16, "not of type unsigned integer (16bit)")
	case "enum (unsigned integer)":
		if _, isNumber := scalar[float64](n); !isNumber {
			return nil, "not of type integer"
		}
		return decodeInteger(n, 0, float64(len(st.Choices)-1), "not within valid range")
	case arrayType:
		if !n.isArray() {
			return nil, "not of type array"
		}
		if items, allText := n.texts(); allText {
			return items, ""
		}
		return nil, "array has invalid elements"
	}
	if _, isText := scalar[string](n); !isText {
		return nil, "not of type string"
	}
	return st.decodeText(n.text())
}

// decodeInteger cuts off a fraction.
func decodeInteger(n *node, low, high float64, otherwise problem) (any, problem) {
	if number, isNumber := scalar[float64](n); isNumber && number >= low && number <= high {
		return math.Trunc(number), ""
	}
	return nil, otherwise
}

func (st setting) decodeText(text string) (any, problem) {
	if st.Choices != nil {
		i := slices.IndexFunc(st.Choices, func(choice any) bool { return strings.EqualFold(as[string](choice), text) })
		if i < 0 {
			return nil, "invalid option"
		}
		return st.Choices[i], ""
	}
	if strings.HasSuffix(st.Type, " address") && text != "" {
		if addr, err := netip.ParseAddr(text); err != nil || addr.Is4() != (st.Type == "IPv4 address") {
			return nil, problem("not a valid " + st.Type)
		}
	}
	return text, ""
}

// A config maps dotted keys to a bool, a float64, a string or a []string. Once
// in use it is shared, and so is replaced rather than changed.
type config map[string]any

func defaults(settings []setting) config {
	cfg := make(config, len(settings))
	for _, st := range settings {
		cfg[st.Key] = st.Default
	}
	return cfg
}

func (cfg config) with(key string, value any) config {
	next := maps.Clone(cfg)
	next[key] = value
	return next
}

func (cfg config) flag(key string) bool     { return as[bool](cfg[key]) }
func (cfg config) integer(key string) int   { return int(as[float64](cfg[key])) }
func (cfg config) text(key string) string   { return as[string](cfg[key]) }
func (cfg config) list(key string) []string { return as[[]string](cfg[key]) }

// as returns the zero value for a value of another type.
func as[T any](value any) T {
	typed, _ := value.(T)
	return typed
}

func sameValue(a, b any) bool {
	if items, isArray := a.([]string); isArray {
		return slices.Equal(items, as[[]string](b))
	}
	return a == b
}
