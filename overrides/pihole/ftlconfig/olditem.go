package ftlconfig

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// FTL validates every item of an array that it is given, not only the new ones.
// An item that an earlier release took, or that was written into pihole.toml, then
// fails each PATCH of that array. 6.9 is stricter about CNAMEs than 6.8 was.
//
//	400 {"error":{"message":"Config item validation failed","hint":"dns.cnameRecords[0]: …"}}
//
// A DELETE of one item validates nothing, so it still works. A PUT of one item is
// worth trying, although 6.7 validates the whole array for that too.

// blamed returns the one of an array's items that FTL's refusal is about.
func blamed(err error, key string, items []string) (item string, found bool) {
	_, rest, _ := strings.Cut(wire.Refusal(err).Hint, key+"[")
	digits, _, _ := strings.Cut(rest, "]")
	i, err := strconv.Atoi(digits)
	if err != nil || i < 0 || i >= len(items) {
		return "", false
	}
	return items[i], true
}

// explainOldItem names the item for which a PUT was refused, if it is one that the array held already.
func explainOldItem(err error, key string, held []string) error {
	item, old := blamed(err, key, held)
	if !old {
		return err
	}
	return fmt.Errorf("%w. %s holds %.200q from before, which this Pi-hole no longer accepts, and it takes no new item beside that one. "+
		"Remove it with pihole_remove_config_array_item, and try again", err, key, item)
}
