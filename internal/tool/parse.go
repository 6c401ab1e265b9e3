package tool

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"
)

func invalid(v gjson.Result, want string) error {
	return fmt.Errorf("%s is not %s", Quote(v.String()), want)
}

func trimmed(v gjson.Result) string { return strings.TrimSpace(v.String()) }

// Text reads a string. A number counts, since ids and names can be numbers.
func Text(v gjson.Result) (string, error) {
	switch {
	case v.Type == gjson.Number:
		return v.Raw, nil
	case v.Type != gjson.String:
		return "", invalid(v, "text")
	case strings.ContainsRune(v.Str, 0):
		return "", errors.New("text cannot hold a NUL character") // the boxes are written in C, and would cut it there
	}
	return v.Str, nil
}

// maxWords bounds a list, whose items may be pasted text. It leaves room for comments.
const maxWords = 250_000

// wordsIn counts at least one for an item.
func wordsIn(item string) (n int) {
	for range strings.FieldsFuncSeq(item, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		n++
	}
	return max(n, 1)
}

// Texts reads a list of strings, or one string as a list of one.
// It returns nil for blank text, and an empty slice for an empty list.
func Texts(v gjson.Result) ([]string, error) {
	// The regex [1] is also JSON, but it is not a list of strings.
	if inner := unwrap(v); inner.IsArray() && inner.Get("0").Type != gjson.Number {
		v = inner
	}
	if blank(v) {
		return nil, nil
	}
	if v.IsObject() {
		return nil, invalid(v, "text")
	}
	out, words := []string{}, 0
	for _, item := range v.ForEach {
		s, err := Text(item)
		if err != nil {
			return nil, err
		}
		words += wordsIn(s)
		if words > maxWords {
			return nil, fmt.Errorf("a list takes at most %d items or words. Send it in parts, or subscribe to it by URL", maxWords)
		}
		out = append(out, s)
	}
	return out, nil
}

// Bool reads true or false, as JSON or as text.
func Bool(v gjson.Result) (bool, error) {
	b, err := strconv.ParseBool(strings.ToLower(trimmed(v)))
	if err != nil {
		return false, invalid(v, "true or false")
	}
	return b, nil
}

// Int reads a whole number that is not negative, as JSON or as text.
func Int(v gjson.Result) (int64, error) {
	f, err := strconv.ParseFloat(trimmed(v), 64)
	if err != nil || f != math.Trunc(f) || f < 0 || f > 1<<53 {
		return 0, invalid(v, "a whole number from 0 up")
	}
	return int64(f), nil
}

// Enum returns a Parser for one of the values, in any case.
func Enum[T ~string](values ...string) Parser[T] {
	return func(v gjson.Result) (T, error) {
		for _, value := range values {
			if strings.EqualFold(value, trimmed(v)) {
				return T(value), nil
			}
		}
		return "", invalid(v, "one of "+strings.Join(values, ", "))
	}
}

// Object reads a JSON object, or a string that holds one.
func Object(v gjson.Result) (json.RawMessage, error) {
	v = unwrap(v)
	if !v.IsObject() {
		return nil, errors.New("it must be a JSON object")
	}
	return json.RawMessage(v.Raw), nil
}

// IP reads an IPv4 or IPv6 address.
func IP(v gjson.Result) (netip.Addr, error) {
	ip, err := netip.ParseAddr(trimmed(v))
	if err != nil || ip.Zone() != "" {
		return netip.Addr{}, invalid(v, "an IP address such as 192.168.1.20")
	}
	return ip.Unmap(), nil
}

// MAC reads a hardware address.
func MAC(v gjson.Result) (string, error) {
	mac, ok := ParseMAC(trimmed(v))
	if !ok {
		return "", invalid(v, "a MAC address such as aa:bb:cc:dd:ee:ff")
	}
	return mac, nil
}

// ParseMAC returns any usual spelling of a MAC address in lower case with colons.
func ParseMAC(s string) (string, bool) {
	mac, err := net.ParseMAC(s)
	return mac.String(), err == nil && len(mac) == 6
}
