package legacy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"net/netip"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/item"
)

// The export of the legacy rules cannot be imported as it is. One generator turns
// both kinds of rule into pf's, but the export differs from what that reads:
//
//   - it drops os, tcpflags_any and the ICMPv6 types that it does not know;
//   - it says inet for a rule without a version, which pf applies to both;
//   - it takes an empty <not/> for a negation, which the generator does not;
//   - it names categories and the overload table, where the model wants uuids.
//
// And the model rejects much that the generator ignores, such as a port on ICMP,
// or expands, such as a list of addresses.

// A RuleForm is what the firewall accepts in an editable rule.
type RuleForm struct {
	// choices holds the keys and labels on offer, by the name of the field.
	choices map[string]map[string]string
	aliases map[string]opnsense.Alias
}

// NewRuleForm reads the reply that has the defaults of a new rule.
func NewRuleForm(blank []byte, aliases []opnsense.Alias) RuleForm {
	form := RuleForm{choices: map[string]map[string]string{}, aliases: map[string]opnsense.Alias{}}
	for name, value := range gjson.GetBytes(blank, opnsense.ModelRule.Wrapper).ForEach {
		if value.Type == gjson.JSON {
			form.choices[name.Str], _ = item.Choices(blank, opnsense.ModelRule.Wrapper, name.Str)
		}
	}
	for _, a := range aliases {
		form.aliases[a.Name] = a
	}
	return form
}

func (form RuleForm) offers(name, key string) bool {
	_, ok := form.choices[name][key]
	return ok
}

// LacksSchedule reports whether it is certain that there is no such schedule. A rule that names one is always on.
func (form RuleForm) LacksSchedule(name string) bool {
	return form.choices[field.RuleSched] != nil && !form.offers(field.RuleSched, name)
}

// ErrUnknownPort marks a port that is a name which we do not know. pf has no such rule, unless it knows it as a service.
var ErrUnknownPort = errors.New("neither a number, a range nor a port alias that exists")

// Copy returns the fields of the editable rules that do what a legacy rule does, and
// how they differ from it. Its error says why there can be none.
func (form RuleForm) Copy(l Rule) (copies []map[string]string, adjustments []string, err error) {
	d := draft{RuleForm: form, fields: maps.Clone(l.Fields)}
	delete(d.fields, "@uuid")
	delete(d.fields, field.RuleSequence)
	if err := cmp.Or(d.restoreSides(), d.restoreFromList(l)); err != nil {
		return nil, nil, err
	}
	d.dropIgnored()
	d.fitLabels()
	err = cmp.Or(d.fitInterfaces(), d.fitPort(field.RuleSourcePort), d.fitPort(field.RuleDestinationPort), d.fitOverload(), d.checkOptions())
	if err != nil {
		return nil, nil, err
	}
	copies, err = d.expand()
	return copies, d.adjustments, err
}

// A draft is a copy in the making.
type draft struct {
	RuleForm
	fields      map[string]string
	adjustments []string
}

func (d *draft) adjustf(format string, args ...any) {
	d.adjustments = append(d.adjustments, fmt.Sprintf(format, args...))
}

// restoreSides fills in a source or a destination that the rule lacks.
func (d *draft) restoreSides() error {
	if !isAny(d.fields[opn.LoneSide+"_net"]) || !isAny(d.fields[opn.LoneSide+"_port"]) {
		return errors.New("it has only a source or only a destination, and the export does not say which")
	}
	d.fields = withSide(d.fields, "source")
	for _, side := range []string{"source", "destination"} {
		d.fields[side+"_net"] = cmp.Or(d.fields[side+"_net"], "any")
		d.fields[side+"_not"] = cmp.Or(d.fields[side+"_not"], "0")
		d.fields[side+"_port"] = cmp.Or(d.fields[side+"_port"], "")
	}
	return nil
}

func isAny(text string) bool { return text == "" || text == "any" }

// restoreFromList takes from the list's row what the export drops or gets wrong.
func (d *draft) restoreFromList(l Rule) error {
	f, row := d.fields, l.Row
	f[field.RuleAction] = l.Action
	if !l.Listed {
		return nil
	}
	if row.Os != "" {
		return fmt.Errorf("it matches the operating system %q, which an editable rule cannot", row.Os)
	}
	if row.Icmp6Type != "" && len(pf.List(row.Icmp6Type)) != len(pf.List(f[field.RuleIcmp6type])) {
		return fmt.Errorf("an editable rule does not offer all of its ICMPv6 types (%s)", row.Icmp6Type)
	}
	if f[field.RuleIpprotocol] != l.Family {
		f[field.RuleIpprotocol] = l.Family
		d.adjustf("it names no IP version, so the copy is for both, and there an interface's network includes the link-local addresses")
	}
	if row.TcpflagsAny {
		f[field.RuleTcpflagsAny], f[field.RuleTcpflags1], f[field.RuleTcpflags2] = "1", "", ""
	}
	if row.AssociatedRuleID != "" {
		d.adjustf("it was made by a port forward, and the copy will not follow changes to that")
	}
	f[field.RuleSourceNot], f[field.RuleDestinationNot] = pf.Bit(l.Source.Not), pf.Bit(l.Destination.Not)
	return nil
}

// stateLimits are the options that only a pass rule which keeps state can use.
var stateLimits = []string{
	field.RuleStatetimeout, field.RuleMax, field.RuleMaxSrcNodes, field.RuleMaxSrcStates, field.RuleMaxSrcConn,
	field.RuleMaxSrcConnRate, field.RuleMaxSrcConnRates, field.RuleAdaptivestart, field.RuleAdaptiveend,
}

// dropIgnored clears the fields that have no effect, and that the model would reject.
func (d *draft) dropIgnored() {
	f := d.fields
	if f[field.RuleProtocol] == "ICMP" && f[field.RuleIpprotocol] == "inet6" {
		f[field.RuleProtocol] = "IPV6-ICMP"
	}
	protocol := f[field.RuleProtocol]
	var dropped []string
	drop := func(ignored bool, names ...string) {
		for _, name := range names {
			if ignored && f[name] != "" {
				dropped = append(dropped, name+"="+f[name])
				f[name] = ""
			}
		}
	}
	drop(protocol != "TCP" && protocol != "UDP" && protocol != "TCP/UDP", field.RuleSourcePort, field.RuleDestinationPort)
	drop(protocol != "ICMP", field.RuleIcmptype)
	drop(protocol != "TCP", field.RuleTcpflags1, field.RuleTcpflags2, field.RuleTcpflagsAny)
	drop(f[field.RuleTcpflags2] == "", field.RuleTcpflags1)
	drop(f[field.RuleAction] != "pass" || f[field.RuleStatetype] == "none", stateLimits...)
	drop(f[field.RuleMaxSrcConnRate] == "" || f[field.RuleMaxSrcConnRates] == "", field.RuleMaxSrcConnRate, field.RuleMaxSrcConnRates)
	drop(f[field.RuleAdaptivestart] == "" || f[field.RuleAdaptivestart] == "0" || f[field.RuleAdaptiveend] == "",
		field.RuleAdaptivestart, field.RuleAdaptiveend)
	drop(f[field.RuleMaxSrcConnRate] == "" && f[field.RuleOverload] != "virusprot", field.RuleOverload)
	drop(d.LacksSchedule(f[field.RuleSched]), field.RuleSched)
	if f[field.RuleMaxSrcConnRate] == "" {
		f[field.RuleOverload] = "" // the old page saves its default in every rule
	}
	if dropped != nil {
		d.adjustf("the copy leaves out %s, which had no effect", strings.Join(dropped, ", "))
	}
}

// fitLabels fits the description and the categories, which decide nothing.
func (d *draft) fitLabels() {
	const longest = 255 // bytes
	was := d.fields[field.RuleDescription]
	text := strings.Map(func(r rune) rune {
		if r < ' ' {
			return ' '
		}
		return r
	}, was)
	text = strings.ToValidUTF8(text[:min(len(text), longest)], "")
	if text != was {
		d.fields[field.RuleDescription] = text
		d.adjustf("its description is cut to one line of %d bytes", longest)
	}

	uuids := map[string]string{}
	for uuid, name := range d.choices[field.RuleCategories] {
		uuids[name] = uuid
	}
	found := d.existing("category", pf.List(d.fields[field.RuleCategories]), func(name string) string { return uuids[name] })
	d.fields[field.RuleCategories] = strings.Join(found, ",")
}

// existing returns what find gives for each name, and notes the names for which it gives nothing.
func (d *draft) existing(noun string, names []string, find func(string) string) (found []string) {
	for _, name := range names {
		if value := find(name); value == "" {
			d.adjustf("the copy leaves out the %s %q, which does not exist", noun, name)
		} else {
			found = slice.AppendNew(found, value)
		}
	}
	return found
}

// known returns the items of a list that exist, and fails when none does. pf has no rule for the others.
func (d *draft) known(noun, list string, exists func(string) bool) ([]string, error) {
	found := d.existing(noun, pf.List(list), func(name string) string { return phrase.If(exists(name), name) })
	if found == nil && list != "" {
		return nil, fmt.Errorf("its %s %q does not exist, or is not on offer for an editable rule", noun, list)
	}
	return found, nil
}

func (d *draft) fitInterfaces() error {
	names, err := d.known("interface", d.fields[field.RuleInterface], func(name string) bool { return d.offers(field.RuleInterface, name) })
	d.fields[field.RuleInterface] = strings.Join(names, ",")
	if len(names) == 0 {
		d.fields[field.RuleInterfacenot] = "0"
	}
	return err
}

// fitPort spells a port or a range as the model does.
func (d *draft) fitPort(name string) error {
	port := d.fields[name]
	if isAny(port) || port == "0" {
		d.fields[name] = ""
		return nil
	}
	if d.aliases[port].Type == "port" {
		return nil
	}
	if number, isService := filter.ServicePort(port); isService {
		port = fmt.Sprint(number)
	}
	low, high, numeric := pf.PortRange(closedRange(strings.ReplaceAll(port, ":", "-")))
	low = max(low, 1) // pf drops every packet of port 0
	switch {
	case !numeric || low > high || high > math.MaxUint16:
		return fmt.Errorf("its port %q is %w", port, ErrUnknownPort)
	case low == high:
		d.fields[name] = fmt.Sprint(low)
	default:
		d.fields[name] = fmt.Sprintf("%d-%d", low, high)
	}
	return nil
}

func (d *draft) fitOverload() error {
	name := d.fields[field.RuleOverload]
	if name == "" || name == "virusprot" { // the default
		d.fields[field.RuleOverload] = ""
		return nil
	}
	uuid := d.aliases[name].UUID
	if uuid == "" || !d.offers(field.RuleOverload, uuid) {
		return fmt.Errorf("its overload table %q is not an enabled alias", name)
	}
	d.fields[field.RuleOverload] = uuid
	return nil
}

// checkOptions fails for an option that has an effect and that the model would reject.
func (d *draft) checkOptions() error {
	f := d.fields
	for _, name := range slices.Sorted(maps.Keys(d.choices)) {
		for _, key := range pf.List(f[name]) {
			if !d.offers(name, key) {
				return fmt.Errorf("its %s %q does not exist, or is not on offer for an editable rule", name, key)
			}
		}
	}
	for _, name := range []string{field.RuleStatetimeout, field.RuleMaxSrcConn, field.RuleMaxSrcConnRate} {
		if f[name] != "" && !strings.HasPrefix(f[field.RuleProtocol], "TCP") {
			return fmt.Errorf("an editable rule takes %s only for TCP", name)
		}
	}
	switch {
	case f[field.RuleIcmp6type] != "" && f[field.RuleProtocol] != "IPV6-ICMP":
		return errors.New("an editable rule takes ICMPv6 types only for the protocol IPV6-ICMP")
	case f[field.RuleGateway] != "" && f[field.RuleReplyto] != "":
		return errors.New("an editable rule cannot have both a gateway and a reply-to")
	case f[field.RuleSetPrio] == "" && f[field.RuleSetPrioLow] != "":
		f[field.RuleSetPrioLow] = ""
		d.adjustf("the copy leaves out set-prio-low, which had no effect")
	}
	return nil
}

// expand returns one rule for each combination of the items that the model does not take
// as a list. The generator does the same with every list, and negates each item by itself.
func (d *draft) expand() (copies []map[string]string, err error) {
	sources, sourceErr := d.addresses("source")
	destinations, destinationErr := d.addresses("destination")
	if err := cmp.Or(sourceErr, destinationErr); err != nil {
		return nil, err
	}
	interfaces := []string{d.fields[field.RuleInterface]}
	if d.fields[field.RuleInterfacenot] == "1" {
		interfaces = pf.List(d.fields[field.RuleInterface])
	}
	for _, source := range sources {
		for _, destination := range destinations {
			family, possible := familyFor(d.fields[field.RuleIpprotocol], source, destination)
			if !possible {
				continue
			}
			for _, on := range interfaces {
				f := maps.Clone(d.fields)
				f[field.RuleSourceNet], f[field.RuleDestinationNet], f[field.RuleInterface], f[field.RuleIpprotocol] = source, destination, on, family
				if family == "inet6" && f[field.RuleProtocol] == "ICMP" {
					f[field.RuleProtocol], f[field.RuleIcmptype] = "IPV6-ICMP", ""
				}
				copies = append(copies, f)
			}
		}
	}
	switch {
	case len(copies) == 0:
		return nil, errors.New("its addresses are not of its IP version")
	case len(copies) > 1:
		d.adjustf("it becomes %d rules, since an editable rule takes no list that has addresses or is negated", len(copies))
	case copies[0][field.RuleIpprotocol] != d.fields[field.RuleIpprotocol]:
		d.adjustf("the copy is only for the IP version of its addresses")
	}
	return copies, nil
}

// addresses returns the values that one side has in the copies.
func (d *draft) addresses(side string) ([]string, error) {
	names, err := d.known(side, d.fields[side+"_net"], d.isAddress)
	if slices.Contains(names, "any") {
		return []string{"any"}, nil
	}
	if d.fields[side+"_not"] == "1" || slices.ContainsFunc(names, func(name string) bool { return familyOf(name) != "" }) {
		return names, err
	}
	return []string{strings.Join(names, ",")}, err
}

func (form RuleForm) isAddress(name string) bool {
	alias, isAlias := form.aliases[name]
	return name == "any" || name == "(self)" || name == "lo0" || familyOf(name) != "" || isAlias && alias.Type != "port" ||
		form.offers(field.RuleInterface, name) || form.offers(field.RuleInterface, strings.TrimSuffix(name, "ip"))
}

// familyOf returns the IP version of a literal address or network, or "" for a name.
func familyOf(text string) string {
	address, _, _ := strings.Cut(text, "/")
	switch ip, err := netip.ParseAddr(address); {
	case err != nil:
		return ""
	case ip.Is4():
		return "inet"
	}
	return "inet6"
}

// familyFor narrows a rule's IP version to that of its literal addresses, if they agree with it.
func familyFor(family string, addresses ...string) (narrowed string, possible bool) {
	for _, address := range addresses {
		own := cmp.Or(familyOf(address), family)
		if family != "inet46" && family != own {
			return "", false
		}
		family = own
	}
	return family, true
}
