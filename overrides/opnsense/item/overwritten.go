package item

import (
	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// Some items have a switch that makes the firewall overwrite other fields, whatever it was sent:
//
//	{"subnet4":{"option_data_autocollect":"1","option_data":{"routers":"10.20.1.254"}}}  saves the firewall's own address
//	{"option":{"type":"match","interface":"lan"}}                                        saves no interface

// Overwritten returns the fields of an item that the firewall sets itself, and the setting that makes it do so.
func Overwritten(set *rest.Operation, it Fields) (fields []string, setting string) {
	keaSubnet, dnsmasqOption := opnsense.ModelKeaSubnet.Set, opnsense.ModelDnsmasqOption.Set
	switch {
	case set == keaSubnet && it[field.KeaSubnetOptionDataAutocollect] == "1":
		fields = []string{field.KeaSubnetOptionDataRouters, field.KeaSubnetOptionDataDomainNameServers, field.KeaSubnetOptionDataNtpServers}
		return fields, "option_data_autocollect is true"
	case set == dnsmasqOption && it[field.DnsmasqOptionType] == "match":
		return []string{field.DnsmasqOptionTag, field.DnsmasqOptionInterface, field.DnsmasqOptionForce}, "type is match"
	case set == dnsmasqOption && it[field.DnsmasqOptionType] == "set":
		return []string{field.DnsmasqOptionSetTag}, "type is set"
	}
	return nil, ""
}
