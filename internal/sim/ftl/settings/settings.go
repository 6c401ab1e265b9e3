// Package settings knows the simulated FTL's config keys, and which values it accepts for them.
package settings

import (
	_ "embed"
	"encoding/json"
	"maps"
	"math"
	"net/netip"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

//go:embed data/settings.json
var settingsJSON string

// The keys that more than one part of the simulator needs.
const (
	KeyBlocking = "dns.blocking.active"
	KeyHosts    = "dns.hosts"
	KeyCNAMEs   = "dns.cnameRecords"
	KeyLines    = "misc.dnsmasq_lines"
	KeyPrivacy  = "misc.privacylevel"
	KeyReadOnly = "misc.readOnly"
	KeyAppHash  = "webserver.api.app_pwhash"
	KeyAppSudo  = "webserver.api.app_sudo"
	KeySeats    = "webserver.api.max_sessions"
	KeyPassword = "webserver.api.password"
	KeyHash     = "webserver.api.pwhash"
	KeyTOTP     = "webserver.api.totp_secret"
)

// ArrayType is the type of a list of strings, and Masked is what the API shows for a write-only value.
const (
	ArrayType = "string array"
	Masked    = "********"
)

// A Setting describes one config key.
type Setting struct {
	Key      string `json:"key"`
	Type     string `json:"type"`
	Default  any    `json:"default"`
	Choices  []any  `json:"choices"`
	Restarts bool   `json:"restarts"`
	LogsOut  bool   `json:"logs_out"`
}

// Load returns the settings of FTL 6.7.
func Load() []Setting {
	var settings []Setting
	if err := json.Unmarshal([]byte(settingsJSON), &settings); err != nil {
		panic(err)
	}
	for i, st := range settings {
		if items, isArray := st.Default.([]any); isArray {
			settings[i].Default = slice.Each(items, func(item any) string { return As[string](item) })
		}
	}
	return settings
}

// Path returns the parts of the dotted key.
func (st Setting) Path() []string { return strings.Split(st.Key, ".") }

// WriteOnly reports whether the value is shown as asterisks. The two hashes are
// not.
func (st Setting) WriteOnly() bool { return st.Key == KeyPassword || st.Key == KeyTOTP }

// Decode converts a JSON value to the setting's type.
func (st Setting) Decode(n gjson.Result) (any, syntax.Problem) {
	switch st.Type {
	case "boolean":
		if b, isBool := n.Value().(bool); isBool {
			return b, ""
		}
		return nil, "not of type bool"
	case "double":
		if number, isNumber := n.Value().(float64); isNumber {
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
		if n.Type != gjson.Number {
			return nil, "not of type integer"
		}
		return decodeInteger(n, 0, float64(len(st.Choices)-1), "not within valid range")
	case ArrayType:
		if !n.IsArray() {
			return nil, "not of type array"
		}
		if items, allText := wire.Texts(n); allText {
			return items, ""
		}
		return nil, "array has invalid elements"
	}
	if n.Type != gjson.String {
		return nil, "not of type string"
	}
	return st.decodeText(wire.Text(n))
}

// decodeInteger cuts off a fraction.
func decodeInteger(n gjson.Result, low, high float64, otherwise syntax.Problem) (any, syntax.Problem) {
	if number, isNumber := n.Value().(float64); isNumber && number >= low && number <= high {
		return math.Trunc(number), ""
	}
	return nil, otherwise
}

func (st Setting) decodeText(text string) (any, syntax.Problem) {
	if st.Choices != nil {
		i := slices.IndexFunc(st.Choices, func(choice any) bool { return strings.EqualFold(As[string](choice), text) })
		if i < 0 {
			return nil, "invalid option"
		}
		return st.Choices[i], ""
	}
	if strings.HasSuffix(st.Type, " address") && text != "" {
		if addr, err := netip.ParseAddr(text); err != nil || addr.Is4() != (st.Type == "IPv4 address") {
			return nil, syntax.Problem("not a valid " + st.Type)
		}
	}
	return text, ""
}

// A Config maps dotted keys to a bool, a float64, a string or a []string. Once
// in use it is shared, and so is replaced rather than changed.
type Config map[string]any

// With returns a copy in which the key has the value.
func (cfg Config) With(key string, value any) Config {
	next := maps.Clone(cfg)
	next[key] = value
	return next
}

// Flag returns a boolean value.
func (cfg Config) Flag(key string) bool { return As[bool](cfg[key]) }

// Integer returns a number without its fraction.
func (cfg Config) Integer(key string) int { return int(As[float64](cfg[key])) }

// Text returns a string value.
func (cfg Config) Text(key string) string { return As[string](cfg[key]) }

// List returns an array value, which the caller must not change.
func (cfg Config) List(key string) []string { return As[[]string](cfg[key]) }

// As returns the zero value for a value of another type.
func As[T any](value any) T {
	typed, _ := value.(T)
	return typed
}
