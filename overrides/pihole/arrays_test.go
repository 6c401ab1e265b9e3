package pihole

import (
	"fmt"
	"slices"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func (b *bed) writeArray(key string, before, after []string) error {
	ctx := rest.WithPermit(b.ctx, rest.Permit{Uses: pihole.Operations, Write: true, Confirmed: true})
	defer b.sim.Wait()
	api := b.client().API
	config, err := ReadWholeConfig(ctx, api)
	b.must(err)
	return WriteConfig(ctx, api, config, map[string]Write{key: {Before: rest.JSON(before), After: rest.JSON(after)}})
}

func TestAnItemWithASlashIsWritten(t *testing.T) {
	b := newBed(t, ftl.Options{})
	items := []string{"true,10.0.0.0/24,10.0.0.1,lan"}
	b.must(b.writeArray("dns.revServers", nil, items))
	equal(t, "items", fmt.Sprint(b.sim.Config("dns.revServers")), fmt.Sprint(items))
}

func TestAnArrayTooLongForABodyIsWrittenByItem(t *testing.T) {
	b := newBed(t, ftl.Options{})
	var before []string
	for i := range 3000 {
		before = append(before, fmt.Sprintf("alias-%d.home.example,nas.home.example", i))
	}
	b.sim.Configure("dns.cnameRecords", before)
	after := append(slices.Clone(before[1:]), "new.home.example,nas.home.example")
	b.must(b.writeArray("dns.cnameRecords", before, after))
	equal(t, "items", fmt.Sprint(b.sim.Config("dns.cnameRecords")), fmt.Sprint(after))
	equal(t, "restarts", b.sim.Restarts(), 1)

	b.sim.Configure("misc.readOnly", true)
	b.fails(b.writeArray("dns.cnameRecords", after, before), "read-only")
}
