// Package system holds the quirks of OPNsense's clock, disks and services.
package system

import (
	"cmp"
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

// From 26.7.5 the disks come from a script that lists every filesystem, some of
// which are always full, and calls the size "total" instead of "blocks":
//
//	{"device":"devfs","type":"devfs","total":"1.00K","used_pct":100,"mountpoint":"/dev"}
//
// Every release lists an installation CD, which is always full too.

// notDisks are the filesystems that cannot fill up, or that show another one again.
var notDisks = []string{"devfs", "fdescfs", "procfs", "linprocfs", "linsysfs", "mqueuefs", "autofs", "nullfs", "unionfs", "cd9660"}

// A Disk is a filesystem that can fill up.
type Disk struct {
	Mount       string `json:"mount"`
	Size        string `json:"size"`
	UsedPercent int64  `json:"used_percent"`
}

// Disks returns the firewall's real disks.
func Disks(ctx context.Context, api opnsense.API) (disks []Disk, err error) {
	reply, err := api.GetDisks(ctx)
	for _, d := range reply.Devices {
		if !slices.Contains(notDisks, d.Type) {
			disks = append(disks, Disk{d.Mountpoint, cmp.Or(d.Blocks, d.Total), d.UsedPct})
		}
	}
	return disks, err
}
