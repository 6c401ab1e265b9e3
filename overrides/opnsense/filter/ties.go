package filter

import (
	"cmp"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
)

// Rules and port forwards may share a sequence. The firewall then loads them by
// their uuids in PHP's natural order, where a run of digits counts as a number:
//
//	9aaa0000-... comes before 10aa0000-...
//
// Its lists do not show that order.

// CompareSequences orders two items by their sequences and uuids, as the firewall loads them.
func CompareSequences(sequenceA, uuidA, sequenceB, uuidB string) int {
	return cmp.Or(cmp.Compare(pf.Sequence(sequenceA), pf.Sequence(sequenceB)), compareNatural(uuidA, uuidB))
}

// compareNatural compares the ends of two sort keys as PHP's strnatcasecmp does.
func compareNatural(a, b string) int {
	a, b = strings.ToUpper(a), strings.ToUpper(b)
	for a != "" && b != "" {
		partA, partB := leadingDigits(a), leadingDigits(b)
		if partA == "" || partB == "" {
			partA, partB = a[:1], b[:1]
		}
		// Digits that start with a zero are a fraction, and compare from the left.
		if partA[0] != '0' && partB[0] != '0' && len(partA) != len(partB) {
			return cmp.Compare(len(partA), len(partB))
		}
		if partA != partB {
			return cmp.Compare(partA, partB)
		}
		a, b = a[len(partA):], b[len(partB):]
	}
	return cmp.Compare(a, b)
}

func leadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
}
