package opnsense

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/form"
	schema "github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A model is one list of the firewall's configuration, such as the filter rules.
type model struct {
	table   *schema.Model // its entry in the generated table
	name    string        // of its kind of object, such as "opnsense.rule"
	noun    string        // for people
	wrapper string        // the member of a request or a reply that holds an item

	search, get, set, del *rest.Operation
	// reconfigure puts saved items in force. Without it, edits are only staged.
	reconfigure *rest.Operation
	// status tells whether the service that reconfigure restarts is running, if there is one.
	status *rest.Operation
	// load is what an apply sends for staged items, beside reloading the filter.
	load *rest.Operation
	// form is set for a model that only the item tools write. See [modelOf].
	form *form.Form

	volatile []string // the fields that cannot be written although the table does not say so, as patterns of [path.Match]
	later    []string // the fields that releases after the contract's have added, and that we understand
	loose    []string // the fields whose order and case the firewall may change
	title    []string // the fields that name an item; the first that is set counts
	shown    []string // the fields that describe an item which is created or deleted
	off      fields   // what takes an item out of force, where edits are staged
}

// stagedModel completes a model from the generated table. Its edits wait for an apply.
func stagedModel(table *schema.Model, m model) *model {
	m.table, m.wrapper = table, table.Wrapper
	m.search, m.get, m.set, m.del = table.Search, table.Get, table.Set, table.Delete
	return &m
}

// liveModel is stagedModel for a model whose edits are put in force at once.
func liveModel(table *schema.Model, m model) *model {
	m.reconfigure, m.status = table.Apply, table.Status
	return stagedModel(table, m)
}

// models are all that can be opened by name.
var models = []*model{
	ruleModel, blockRuleModel, forwardModel, aliasModel,
	overrideModel, hostAliasModel, dnsmasqHostModel, keaReservationModel,
}

var ruleModel = stagedModel(opnsense.ModelRule, model{
	name: "opnsense.rule", noun: "filter rule", off: fields{field.RuleEnabled: "0"},
	volatile: []string{"audit.created*", "audit.updated*"},
	later:    []string{"received-on", "received-on-not"},
	loose: []string{
		field.RuleInterface, field.RuleProtocol, field.RuleCategories, field.RuleIcmptype, field.RuleIcmp6type,
		field.RuleTcpflags1, field.RuleTcpflags2,
	},
	title: []string{field.RuleDescription},
	shown: []string{
		field.RuleEnabled, field.RuleSequence, field.RuleAction, field.RuleQuick, field.RuleInterface, field.RuleInterfacenot,
		field.RuleDirection, field.RuleIpprotocol, field.RuleProtocol, field.RuleSourceNet, field.RuleSourceNot,
		field.RuleSourcePort, field.RuleDestinationNet, field.RuleDestinationNot, field.RuleDestinationPort, field.RuleGateway,
		field.RuleSched, field.RuleLog,
	},
})

// blockRuleModel is the filter rules that block devices. Unlike other rules, they go live at once.
var blockRuleModel = func() *model {
	m := *ruleModel
	m.name, m.reconfigure = "opnsense.block_rule", opnsense.OpReconfigureAliases
	return &m
}()

var forwardModel = stagedModel(opnsense.ModelForward, model{
	name: "opnsense.port_forward", noun: "port forward", off: fields{field.ForwardDisabled: "1"},
	volatile: []string{"sort_order", "prio_group", "created*", "updated*", "audit.created*", "audit.updated*"},
	loose:    []string{field.ForwardInterface, field.ForwardProtocol, field.ForwardCategory},
	title:    []string{field.ForwardDescr},
	shown: []string{
		field.ForwardDisabled, field.ForwardInterface, field.ForwardIpprotocol, field.ForwardProtocol,
		field.ForwardSourceNetwork, field.ForwardSourceNot, field.ForwardSourcePort, field.ForwardDestinationNetwork,
		field.ForwardDestinationNot, field.ForwardDestinationPort, field.ForwardTarget, field.ForwardLocalPort,
		field.ForwardNordr, field.ForwardPass, field.ForwardLog,
	},
})

var aliasModel = liveModel(opnsense.ModelAlias, model{
	name: "opnsense.alias", noun: "alias",
	loose: []string{field.AliasContent, field.AliasProto, field.AliasCategories},
	title: []string{field.AliasName},
	shown: []string{
		field.AliasEnabled, field.AliasType, field.AliasContent, field.AliasUpdatefreq, field.AliasExpire,
		field.AliasDescription,
	},
})

func (m *model) isVolatile(name string) bool {
	known, _ := m.table.Field(name)
	if m.form != nil {
		return m.form.IsComputed(known)
	}
	return known.Volatile || slices.ContainsFunc(m.volatile, func(pattern string) bool {
		matches, _ := path.Match(pattern, name)
		return matches
	})
}

// knows reports whether we understand a field. Any other is carried along when an
// item is put back, and is never compared: the firewall may restamp it on every save.
func (m *model) knows(name string) bool {
	_, known := m.table.Field(name)
	return known || slices.Contains(m.later, name)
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
