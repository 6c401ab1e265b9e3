//go:build live

package live

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/form"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
)

const itemLabel = "homenet-live"

// samples holds a value for each type of field that a model can require.
var samples = map[model.Type]string{
	model.Text: itemLabel, "StrictText": itemLabel, "Description": itemLabel, model.Integer: "100", model.Interface: "lan",
	"Hostname": itemLabel + ".example", "Network": "192.0.2.0/24", "NetworkAlias": "192.0.2.0/24", "Port": "8099",
	"Base64": "aG9tZW5ldC1saXZlLXB1YmxpYy1rZXktMDAwMDAwMDA=",
}

// extras holds what the table cannot tell: the fields that a model requires only together, or in a narrower form than their type's.
var extras = map[string]args{
	"caddy/reverse_proxy/layer4":        {"FromDomain": itemLabel + ".example"},
	"caddy/reverse_proxy/reverse_proxy": {"FromDomain": "*." + itemLabel + ".example"},
	"caddy/reverse_proxy/subdomain":     {"FromDomain": "www." + itemLabel + ".example"},
	"dnsmasq/settings/domain":           {"ip": "192.0.2.53"},
	"dnsmasq/settings/host":             {"host": itemLabel, "ip": "192.0.2.7"},
	"dnsmasq/settings/option":           {"option": "ntp-server", "value": "192.0.2.7"},
	"dnsmasq/settings/range":            {"start_addr": "192.0.2.100", "end_addr": "192.0.2.150"},
	"dnsmasq/settings/tag":              {"tag": "homenetlive"},
	"firewall/npt/rule":                 {"interface": "wan", "source_net": "fd00:7::/64", "destination_net": "2001:db8:7::/64"},
	"firewall/one_to_one/rule":          {"interface": "wan", "source_net": "192.0.2.7/32", "external": "198.51.100.77"},
	"firewall/source_nat/rule":          {"interface": "wan", "source_net": "192.0.2.0/24"},
	"haproxy/settings/acl":              {"expression": "hdr", "hdr": itemLabel + ".example"},
	"haproxy/settings/action":           {"type": "compression"},
	"haproxy/settings/frontend":         {"bind": "127.0.0.1:8099"},
	"haproxy/settings/server":           {"address": "192.0.2.7", "port": 8099},
	"kea/dhcpv4/option":                 {"code": "224", "encoding": "hex", "data": "0A0B"},
	"kea/dhcpv4/subnet":                 {"pools": []string{"192.0.2.10 - 192.0.2.20", "192.0.2.128/26"}},
	"kea/dhcpv6/option":                 {"code": "56", "encoding": "hex", "data": "0A0B"},
	"kea/dhcpv6/pd_pool":                {"prefix": "2001:db8:700::", "prefix_len": 56, "delegated_len": 64},
	"kea/dhcpv6/reservation":            {"ip_address": "2001:db8:7::7", "duid": "00:03:00:01:00:00:5e:00:53:77"},
	"kea/dhcpv6/subnet":                 {"subnet": "2001:db8:7::/64"},
	"routes/routes/route":               {"gateway": "Null4"},
	"unbound/settings/forward":          {"domain": itemLabel + ".example", "server": "192.0.2.53"},
	"unbound/settings/host_alias":       {"hostname": "other"},
	"unbound/settings/host_override":    {"hostname": "www", "domain": itemLabel + ".example", "rr": "TXT", "txtdata": "v=spf1 -all"},
	"wireguard/client/client":           {"tunneladdress": "192.0.2.7/32"},
	"wol/wol/host":                      {"mac": "00:00:5e:00:53:77"},
}

// edits holds the change to make to the models that have no description.
var edits = map[string][2]string{
	"dnsmasq/settings/tag":    {"tag", "homenetchanged"},
	"firewall/category/item":  {"color", "00ff77"},
	"radvd/settings/entry":    {"AdvLinkMTU", "1477"},
	"wireguard/client/client": {"keepalive", "77"},
}

// TestOPNsenseModels adds, changes and deletes an item of every writable model, and undoes each step.
// It skips the plugins that LIVE_OPNSENSE_WRITE_MODULES does not name.
func TestOPNsenseModels(t *testing.T) {
	c := startWriting(t, nil)
	openModules := strings.Split(os.Getenv("LIVE_OPNSENSE_WRITE_MODULES"), ",")
	for _, class := range opnsense.ModelClasses {
		if class.Access == model.Refused {
			continue
		}
		t.Run(class.Model, func(t *testing.T) {
			c.TB = t
			module, _, _ := strings.Cut(class.Model, "/")
			m := opnsense.Models.Find(class.Model)
			if m.Set.Plugin && !slices.Contains(openModules, module) {
				t.Skip("the plugin is not open to writes")
			}
			text, listed := c.Do("opnsense_list_items", args{"model": m.Name})
			switch {
			case !listed && !class.Writable() && strings.Contains(text, "the firewall has no"):
				t.Skip(text)
			case !listed:
				t.Fatal(text)
			case class.Writable():
				c.run(m)
			}
		})
	}
}

func (c firewall) run(m *model.Model) {
	uuid := c.add(m)
	edit, found := edits[m.Name]
	if !found {
		at := slices.IndexFunc(m.Fields(), func(f model.Field) bool { return form.IsDescription(f.Name) })
		edit = [2]string{m.Fields()[at].Name, "Ann's changed item"}
	}
	c.write(false, "opnsense_set_item", args{"model": m.Name, "uuid": uuid, "fields": args{edit[0]: edit[1]}})
	if line := c.savedItem(uuid); !strings.Contains(line, edit[0]+`=["`+edit[1]+`"]`) {
		c.Fatalf("%s is not saved as %q: %s", edit[0], edit[1], line)
	}
	c.write(false, "opnsense_delete_item", args{"model": m.Name, "uuid": uuid})
	if line := c.savedItem(uuid); line != "" {
		c.Fatalf("the item is still saved: %s", line)
	}
}

var uuidPattern = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)

// add creates an item, after those that it has to refer to, and returns its uuid.
func (c firewall) add(m *model.Model) string {
	values := args{}
	for _, f := range m.Fields() {
		switch {
		case !f.Required || f.Default != "":
		case len(f.References) > 0:
			values[f.Name] = c.add(opnsense.Models.Find(f.References[0].Model))
		case samples[f.Type] != "" && f.Name != "number":
			values[f.Name] = samples[f.Type]
		}
	}
	maps.Copy(values, extras[m.Name])
	before := c.saved()
	c.OK("opnsense_set_item", args{"model": m.Name, "fields": values, "dry_run": true}, `"changed":true`)
	c.isBackTo(before)
	call := args{"model": m.Name, "fields": values}
	uuid := uuidPattern.FindString(c.write(true, "opnsense_set_item", call))
	if uuid == "" || c.savedItem(uuid) == "" {
		c.Fatalf("the new item %s of %s is not saved", uuid, m.Name)
	}
	c.OK("opnsense_set_item", call, `"changed":false`)
	c.Text("opnsense_list_items", args{"model": m.Name, "search": uuid}, uuid)
	return uuid
}
