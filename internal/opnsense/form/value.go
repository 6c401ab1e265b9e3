package form

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/item"
)

// A syntax is which characters a field's text may hold. The firewall's templates
// copy most values into config files as they are, and many of its fields take any text.
type syntax int

const (
	freeText syntax = iota // cannot be made safe, and so cannot be set
	word                   // nothing that ends a token or starts a comment, a block or a variable
	phrase                 // spaces too, but nothing that ends a quoted string
	line                   // anything that stays on its line, for descriptions and the names of choices
)

// structured lists the types whose values the firewall checks. Any other type counts as free text.
var structured = []model.Type{
	model.Boolean, model.Integer, model.Numeric, "AutoNumber", "Base64", "DomainIP", "FilterSequence", "Hostname", "IPPort",
	"KeaClasslessStaticRoute", "KeaPools", "KeaStaticRoutes", "MacAddress", "Network", "NetworkAlias", "Port", "RangeAddress", "VipLinkLocal",
}

// IsChoice reports whether a field takes only the values that the firewall offers.
func IsChoice(field model.Field) bool {
	return slices.Contains([]model.Type{model.Option, model.Interface, model.Relation, "Certificate", "JsonKeyValueStore", "Protocol"}, field.Type)
}

// IsDescription reports whether a field is only there for people to read.
func IsDescription(name string) bool { return name == "description" || name == "descr" }

func (f Form) syntaxOf(field model.Field) syntax {
	switch {
	case IsDescription(field.Name), IsChoice(field):
		return line
	case slices.Contains(f.Class.Phrases, field.Name):
		return phrase
	case slices.Contains(f.Class.Words, field.Name), slices.Contains(structured, field.Type):
		return word
	}
	return freeText
}

func (s syntax) check(text string) error {
	for _, r := range text {
		switch {
		case unicode.IsControl(r), unicode.In(r, unicode.Zl, unicode.Zp):
			return errors.New("it must be one line, without control characters")
		case s == phrase && strings.ContainsRune("\"'`\\{}$", r),
			s == word && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(".,:/@*+=~%?&()[]_-", r):
			return fmt.Errorf("it cannot hold %q, which could change the meaning of the service's configuration", r)
		}
	}
	if strings.HasSuffix(text, `\`) {
		return errors.New("it cannot end in a backslash, which would join two lines of the service's configuration")
	}
	return nil
}

// value returns the text to store for one field.
func (f Form) value(field model.Field, given gjson.Result, box Firewall) (string, error) {
	offered, exists := item.Choices(box.Blank, f.Wrapper, field.Name)
	if !exists {
		return "", errors.New("this release of the firewall has no such field")
	}
	elements, err := elementsOf(field, given)
	if err != nil {
		return "", err
	}
	var values []string
	for _, text := range elements {
		if field.Type == "KeaPools" { // a range is usually written "first - last"
			text = strings.ReplaceAll(text, " ", "")
		}
		if err := f.syntaxOf(field).check(text); err != nil {
			return "", err
		}
		if IsChoice(field) {
			text, err = choose(offered, text)
		} else {
			text, err = scalar(field, text, box)
		}
		if err != nil {
			return "", err
		}
		values = slice.AppendNew(values, text)
	}
	return strings.Join(values, cmp.Or(field.Separator, ",")), checkMask(field, values)
}

// elementsOf returns the texts of a value that are not empty. A list may be an array, or have commas.
func elementsOf(field model.Field, given gjson.Result) (texts []string, err error) {
	if len(given.Array()) > 1 && !field.Multiple {
		return nil, errors.New("it takes one value, not a list")
	}
	for _, element := range given.Array() {
		if element.Type == gjson.JSON {
			return nil, errors.New("it takes text, a number, true or false")
		}
		parts := []string{element.String()}
		if field.Multiple && (!given.IsArray() || !IsChoice(field)) { // in an array, a choice's name may hold a comma
			parts = strings.Split(element.String(), ",")
		}
		texts = append(texts, slice.Each(parts, strings.TrimSpace)...)
	}
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	if len(texts) == 0 && field.Type == model.Boolean {
		return nil, errNoBoolean
	}
	return texts, nil
}

var errNoBoolean = errors.New("it must be true or false")

// scalar reads a value that is not a choice. Names and addresses are put in lower case, as the firewall may do itself.
func scalar(field model.Field, text string, box Firewall) (string, error) {
	lower := strings.ToLower(text)
	switch field.Type {
	case model.Boolean:
		return boolean(lower)
	case model.Integer, model.Numeric, "AutoNumber", "FilterSequence":
		return number(field, text)
	case "Port", "NetworkAlias":
		return box.Resolve(field, text)
	case "Network":
		return lower, checkNetwork(lower)
	case "MacAddress":
		mac, err := net.ParseMAC(text)
		if err != nil {
			return "", fmt.Errorf("%s is not a MAC address", tool.Quote(text))
		}
		return mac.String(), nil
	case "Hostname":
		return lower, nil
	}
	return text, nil
}

func boolean(text string) (string, error) {
	switch text {
	case "1", "true", "yes", "on":
		return "1", nil
	case "0", "false", "no", "off":
		return "0", nil
	}
	return "", errNoBoolean
}

func number(field model.Field, text string) (string, error) {
	n, err := strconv.ParseFloat(text, 64)
	_, notWhole := strconv.ParseInt(text, 10, 64)
	switch {
	case err != nil, notWhole != nil && field.Type != model.Numeric:
		return "", fmt.Errorf("%s is not a whole number", tool.Quote(text))
	case field.Min != nil && n < *field.Min:
		return "", fmt.Errorf("it must be at least %s", decimal(*field.Min))
	case field.Max != nil && n > *field.Max:
		return "", fmt.Errorf("it must be at most %s", decimal(*field.Max))
	}
	return text, nil
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func checkNetwork(text string) error {
	_, errAddress := netip.ParseAddr(text)
	_, errNetwork := netip.ParsePrefix(text)
	if errAddress != nil && errNetwork != nil && text != "any" {
		return fmt.Errorf("%s is not an IP address or a network", tool.Quote(text))
	}
	return nil
}

// checkMask applies the model's own pattern. One that Go cannot compile is left to the firewall.
func checkMask(field model.Field, values []string) error {
	end := strings.LastIndexByte(field.Mask, '/')
	if end < 1 || len(values) == 0 {
		return nil
	}
	pattern := field.Mask[1:end]
	if strings.Contains(field.Mask[end:], "i") {
		pattern = "(?i)" + pattern
	}
	mask, err := regexp.Compile(pattern)
	if err != nil {
		return nil //nolint:nilerr // PHP's patterns have forms that Go's lack
	}
	if !field.MaskPerItem {
		values = []string{strings.Join(values, cmp.Or(field.Separator, ","))}
	}
	for _, value := range values {
		if !mask.MatchString(value) {
			return fmt.Errorf("%s does not have the form %.120s", tool.Quote(value), field.Mask)
		}
	}
	return nil
}

// choose returns the key of the one choice that a name means. offered holds the labels by key.
func choose(offered map[string]string, name string) (string, error) {
	keys := slices.Sorted(maps.Keys(offered))
	// The first test that any choice passes decides. An exact label precedes a key, since an interface can be labelled with another's key.
	for _, means := range []func(key string) bool{
		func(key string) bool { return offered[key] == name },
		func(key string) bool { return key == name },
		func(key string) bool { return Plain(key) == Plain(name) || Plain(offered[key]) == Plain(name) },
		func(key string) bool { return slices.Contains(wordsOf(offered[key]), strings.ToLower(name)) },
	} {
		found := slice.Where(keys, means)
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			both := slice.Each(found, func(key string) string { return key + " (" + offered[key] + ")" })
			return "", fmt.Errorf("%s could be any of %s. Give its key", tool.Quote(name), tool.Some(both))
		}
	}
	if strings.EqualFold(name, "none") {
		return "", nil
	}
	if len(offered) == 0 {
		return "", fmt.Errorf("there is no %s, and the firewall has nothing to choose from yet", tool.Quote(name))
	}
	return "", fmt.Errorf("there is no %s. The firewall has: %s", tool.Quote(name), tool.Some(slices.Sorted(maps.Values(offered))))
}

// wordsOf splits a label such as "ntp-server [42]" or "https://nas.example 443".
func wordsOf(label string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(strings.ToLower(label), "://", " "), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("()[],", r)
	})
}
