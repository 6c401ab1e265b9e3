package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// A blockList is an alias of blocked devices, and the rule that blocks them.
// The firewall ages entries by alias, so each lifetime has a list of its own.
type blockList struct {
	alias    string
	lifetime time.Duration // zero for the one that is saved
}

const day = 24 * time.Hour

var blockLists = []blockList{
	{"homenet_blocked", 0},
	{"homenet_blocked_15m", 15 * time.Minute},
	{"homenet_blocked_1h", time.Hour},
	{"homenet_blocked_4h", 4 * time.Hour},
	{"homenet_blocked_12h", 12 * time.Hour},
	{"homenet_blocked_1d", day},
	{"homenet_blocked_7d", 7 * day},
	{"homenet_blocked_30d", 30 * day},
}

// blockListFor returns the first list that keeps an entry for at least that long.
func blockListFor(end tool.End) (blockList, error) {
	now := time.Now()
	ends, err := end.From(now)
	if err != nil {
		return blockList{}, err
	}
	i := slices.IndexFunc(blockLists, func(l blockList) bool { return !now.Add(l.lifetime).Before(ends) })
	if i < 0 {
		return blockList{}, errors.New("a timed block lasts 30 days at most. Leave duration and until out for one that lasts until it is lifted")
	}
	return blockLists[i], nil
}

func (l blockList) aliasUUID() string { return uuidFor("alias " + l.alias) }
func (l blockList) ruleUUID() string  { return uuidFor("rule " + l.alias) }

// backstop says by when the firewall ends a block by itself. Its job runs every quarter
// of an hour for a lifetime of an hour or more, and before 26.7.5 only hourly for a shorter one.
func (l blockList) backstop() string {
	period := time.Hour
	if l.lifetime >= time.Hour {
		period = 15 * time.Minute
	}
	latest := tool.At(time.Now().Add(l.lifetime + period))
	return fmt.Sprintf("If this machine is off then, the firewall ends it by %s. A restart of the firewall ends it early.", latest)
}

// setUp plans a list's alias and rule, or puts right what would keep them from blocking.
func (w *work) setUp(ctx context.Context, l blockList) error {
	alias := fields{field.AliasEnabled: "1", field.AliasName: l.alias, field.AliasType: "host"}
	if l.lifetime > 0 {
		alias[field.AliasType], alias[field.AliasExpire] = "external", strconv.Itoa(int(l.lifetime.Seconds()))
	}
	initial := fields{field.AliasDescription: "Devices blocked by homenet-mcp"}
	if _, err := w.ensure(ctx, aliasModel, l.aliasUUID(), alias, initial); err != nil {
		return err
	}
	created, err := w.ensure(ctx, blockRuleModel, l.ruleUUID(), fields{
		field.RuleEnabled: "1", field.RuleAction: "block", field.RuleQuick: "1", field.RuleInterface: "",
		field.RuleDirection: "in", field.RuleIpprotocol: "inet46", field.RuleProtocol: "any",
		field.RuleSourceNet: l.alias, field.RuleSourceNot: "0", field.RuleSourcePort: "", field.RuleDestinationNet: "any",
		field.RuleDestinationNot: "0", field.RuleDestinationPort: "", field.RuleSched: "",
	}, fields{field.RuleSequence: "1", field.RuleLog: "1", field.RuleDescription: "Block the devices in " + l.alias})
	if err != nil || !created {
		return err
	}
	saved, _, err := opn.Rules(ctx, w.box.api)
	if err != nil {
		return err
	}
	// The lists' rules share the first sequence, since their order is of no account.
	return w.makeRoom(ctx, blockRuleModel, placesIn(saved, "", tool.Each(blockLists, blockList.ruleUUID)...), 1)
}

// ensure gives the item of a uuid these values. If it has to be created, it gets the initial ones too.
func (w *work) ensure(ctx context.Context, m *model, uuid string, values, initial fields) (created bool, err error) {
	table, err := w.open(ctx, m, uuid)
	if err != nil {
		return false, err
	}
	it, exists := table.Get(uuid)
	if !exists {
		if it, err = w.blank(ctx, m); err != nil {
			return false, err
		}
		it = m.with(item{uuid, it.Fields}, initial)
	}
	table.Put(m.with(it, values))
	return !exists, nil
}

// checkInForce fails unless pf has loaded a list's rule, and notes what can pass a packet ahead of it.
func (w *work) checkInForce(ctx context.Context, l blockList) error {
	loaded, err := w.box.api.GetRuleCounters(ctx)
	if err != nil {
		return err
	}
	if _, ok := loaded.Stats[l.ruleUUID()]; !ok {
		return fmt.Errorf("the device is not blocked: the rule for %s is saved, but pf has not loaded it. "+
			"opnsense_get_system_status shows whether pf rejected the rules. Once that is fixed, use opnsense_apply_firewall_changes and repeat this", l.alias)
	}
	saved, _, err := opn.Rules(ctx, w.box.api)
	for _, r := range saved {
		if r.UUID == l.ruleUUID() {
			break
		}
		if r.Origin != opn.OriginAutomatic && r.Enabled && r.Quick && r.Action == "pass" {
			w.Notef("The rule %s comes before the block, and still passes what it matches.", tool.Quote(cmp.Or(r.Description, r.UUID)))
		}
	}
	return err
}

func isBlockList(alias string) bool {
	return slices.ContainsFunc(blockLists, func(l blockList) bool { return l.alias == alias })
}
