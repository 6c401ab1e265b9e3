package filter

import (
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

// Saving an alias under a new name rewrites the rules and aliases that use it,
// but only in the fields that Alias.php lists. Before 26.1.5 that list lacks the
// networks of port forwards and one-to-one rules and the target of source NAT.
// Such a rule keeps the old name and silently drops out of the ruleset. No reply
// tells the two lists apart, so this goes by the release.

// RenamesInNAT reports whether renaming an alias rewrites those fields too.
func RenamesInNAT(ctx context.Context, api opnsense.API) (bool, error) {
	info, err := api.GetSystemInformation(ctx)
	if err != nil || len(info.Versions) == 0 {
		return false, err
	}
	return slices.Compare(ReleaseNumbers(info.Versions[0]), []int{26, 1, 5}) >= 0, nil
}

// ReleaseNumbers returns the three numbers of a version such as "OPNsense 26.1.11_2-amd64". Those that it lacks are 0.
func ReleaseNumbers(version string) []int {
	n := make([]int, 3)
	_, _ = fmt.Sscanf(version, "OPNsense %d.%d.%d", &n[0], &n[1], &n[2]) // the first release of a series has two
	return n
}
