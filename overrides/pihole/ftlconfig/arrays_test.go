package ftlconfig_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
)

func TestAnItemWithASlashIsWritten(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	items := []string{"true,10.0.0.0/24,10.0.0.1,lan"}
	b.Must(writeArray(b, "dns.revServers", nil, items))
	ftltest.Equal(t, "items", fmt.Sprint(b.Sim.Config("dns.revServers")), fmt.Sprint(items))
}

func TestAnArrayTooLongForABodyIsWrittenByItem(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	var before []string
	for i := range 3000 {
		before = append(before, fmt.Sprintf("alias-%d.home.example,nas.home.example", i))
	}
	b.Sim.Configure("dns.cnameRecords", before)
	after := append(slices.Clone(before[1:]), "new.home.example,nas.home.example")
	b.Must(writeArray(b, "dns.cnameRecords", before, after))
	ftltest.Equal(t, "items", fmt.Sprint(b.Sim.Config("dns.cnameRecords")), fmt.Sprint(after))
	ftltest.Equal(t, "restarts", b.Sim.Restarts(), 1)

	b.Sim.Configure("misc.readOnly", true)
	b.Fails(writeArray(b, "dns.cnameRecords", after, before), "read-only")
}

func writeArray(b *ftltest.Bed, key string, before, after []string) error {
	ctx := rest.WithPermit(b.Ctx, rest.Permit{Uses: pihole.Operations, Write: true, Confirmed: true})
	defer b.Sim.Wait()
	api := b.Client().API
	config, err := ftlconfig.ReadAll(ctx, api)
	b.Must(err)
	return ftlconfig.Save(ctx, api, config, map[string]ftlconfig.Write{key: {Before: rest.JSON(before), After: rest.JSON(after)}})
}
