package pihole

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// FTL validates every item of an array that it is given, not only the new ones.
// An item that an earlier release took, or that was written into pihole.toml, then
// fails each PATCH of that array. 6.9 is stricter about CNAMEs than 6.8 was.
//
//	400 {"error":{"message":"Config item validation failed","hint":"dns.cnameRecords[0]: …"}}
//
// A DELETE of one item validates nothing, so it still works. A PUT of one item is
// worth trying, although 6.7 validates the whole array for that too.

// blamed returns the index of the item of an array that FTL's refusal is about.
func blamed(err error, key string) (index int, found bool) {
	e, refused := errors.AsType[*Error](err)
	if !refused {
		return 0, false
	}
	_, rest, _ := strings.Cut(e.Hint, key+"[")
	digits, _, _ := strings.Cut(rest, "]")
	index, err = strconv.Atoi(digits)
	return index, err == nil && index >= 0
}

// oldItem returns the item that a refused PATCH is about, if the array had it already.
func oldItem(err error, key string, w Write) (item string, old bool) {
	before, after := w.items()
	if i, found := blamed(err, key); found && i < len(after) && slices.Contains(before, after[i]) {
		return after[i], true
	}
	return "", false
}

// explainOldItem names the item that has failed a PATCH, when a write by item has been refused as well.
func explainOldItem(byItem, byPatch error, key string, w Write) error {
	item, old := oldItem(byPatch, key, w)
	if _, invalid := blamed(byItem, key); !old || !invalid {
		return byItem
	}
	return fmt.Errorf("%w. %s holds %.200q from before, which this Pi-hole no longer accepts, and it takes no new item beside that one. "+
		"Remove it with pihole_remove_config_array_item, and try again", byItem, key, item)
}
