package opnsense

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A model is one list of the firewall's configuration, such as the filter rules.
type model struct {
	name    string // of its kind of object, such as "opnsense.rule"
	noun    string // for people
	wrapper string // the member of a request or a reply that holds an item

	search, get, set, del *rest.Operation
	// reconfigure puts saved items in force. Without it, edits are only staged.
	reconfigure *rest.Operation
	// status tells whether the service that reconfigure restarts is running, if there is one.
	status *rest.Operation

	volatile []string // the fields that are shown and cannot be written, as patterns of [path.Match]
	later    []string // the fields that releases after the contract's have added, and that we understand
	loose    []string // the fields whose order and case the firewall may change
	title    []string // the fields that name an item; the first that is set counts
	shown    []string // the fields that describe an item which is created or deleted
	off      fields   // what takes an item out of force, where edits are staged
}

// models are all that can be opened by name.
var models = []*model{
	ruleModel, blockRuleModel, forwardModel, aliasModel,
	overrideModel, hostAliasModel, dnsmasqHostModel, keaReservationModel,
}

var ruleModel = &model{
	name: "opnsense.rule", noun: "filter rule", wrapper: "rule", off: fields{"enabled": "0"},
	search: opnsense.OpListRules, get: opnsense.OpGetRule, set: opnsense.OpSetRule, del: opnsense.OpDeleteRule,
	volatile: []string{"sort_order", "prio_group", "audit.created*", "audit.updated*"},
	later:    []string{"received-on", "received-on-not"},
	loose:    []string{"interface", "protocol", "categories", "icmptype", "icmp6type", "tcpflags1", "tcpflags2"},
	title:    []string{"description"},
	shown: []string{
		"enabled", "sequence", "action", "quick", "interface", "interfacenot", "direction", "ipprotocol", "protocol", "source_net", "source_not",
		"source_port", "destination_net", "destination_not", "destination_port", "gateway", "sched", "log",
	},
}

// blockRuleModel is the filter rules that block devices. Unlike other rules, they go live at once.
var blockRuleModel = func() *model {
	m := *ruleModel
	m.name, m.reconfigure = "opnsense.block_rule", opnsense.OpReconfigureAliases
	return &m
}()

var forwardModel = &model{
	name: "opnsense.port_forward", noun: "port forward", wrapper: "rule", off: fields{"disabled": "1"},
	search: opnsense.OpListPortForwards, get: opnsense.OpGetPortForward, set: opnsense.OpSetPortForward, del: opnsense.OpDeletePortForward,
	volatile: []string{"sort_order", "prio_group", "categories", "*.address", "created*", "updated*", "audit.created*", "audit.updated*"},
	loose:    []string{"interface", "protocol", "category"},
	title:    []string{"descr"},
	shown: []string{
		"disabled", "interface", "ipprotocol", "protocol", "source.network", "source.not", "source.port",
		"destination.network", "destination.not", "destination.port", "target", "local-port", "nordr", "pass", "log",
	},
}

var aliasModel = &model{
	name: "opnsense.alias", noun: "alias", wrapper: "alias",
	search: opnsense.OpListAliases, get: opnsense.OpGetAlias, set: opnsense.OpSetAlias, del: opnsense.OpDeleteAlias,
	reconfigure: opnsense.OpReconfigureAliases,
	volatile:    []string{"current_items", "last_updated", "eval_*", "in_*_?", "out_*_?"},
	loose:       []string{"content", "proto", "categories"},
	title:       []string{"name"},
	shown:       []string{"enabled", "type", "content", "updatefreq", "expire", "description"},
}

func (m *model) isVolatile(name string) bool {
	return slices.ContainsFunc(m.volatile, func(pattern string) bool {
		matches, _ := path.Match(pattern, name)
		return matches
	})
}

// knows reports whether we understand a field. Any other is carried along when an
// item is put back, and is never compared: the firewall may restamp it on every save.
func (m *model) knows(name string) bool {
	return slices.Contains(m.later, name) || m.set.HasField(name)
}

// same reports whether two values of a field mean the same.
func (m *model) same(name, a, b string) bool {
	set := func(value string) []string {
		return slices.Compact(slices.Sorted(slices.Values(list(strings.ToLower(value)))))
	}
	return a == b || slices.Contains(m.loose, name) && slices.Equal(set(a), set(b))
}

// has reports whether an item has all these values.
func (m *model) has(it item, values fields) bool {
	for name, value := range values {
		if !m.same(name, it.Fields[name], value) && m.knows(name) {
			return false
		}
	}
	return true
}

// with returns an item with these values. One that it has in another spelling is left as it is.
func (m *model) with(it item, values fields) item {
	it.Fields = maps.Clone(it.Fields)
	for name, value := range values {
		if !m.same(name, it.Fields[name], value) {
			it.Fields[name] = value
		}
	}
	return it
}
