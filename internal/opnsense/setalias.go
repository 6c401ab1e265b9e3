package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// openAlias reads the alias of that name, and lists them all. Its uuid is a new one if there is none.
func (w *work) openAlias(ctx context.Context, name string) (t itemTable, uuid string, all []opnsense.Alias, err error) {
	w.needMaster(ctx)
	s, err := w.ruleset(ctx)
	if err != nil {
		return t, "", nil, err
	}
	if why := s.Unread[flow.Aliases]; why != "" {
		return t, "", nil, errors.New(why)
	}
	uuid = newUUID()
	if alias, err := findAlias(s.aliases, name); err == nil {
		uuid = alias.UUID
	}
	if !uuidForm.MatchString(uuid) {
		return t, "", nil, fmt.Errorf("alias %s is built in, and cannot be changed or deleted. opnsense_set_alias can make one of your own under another name", tool.Quote(name))
	}
	t, err = w.open(ctx, aliasModel, uuid)
	return t, uuid, s.aliases, err
}

// SetAlias implements opnsense_set_alias.
func (b *Box) SetAlias(ctx context.Context, args tools.OPNsenseSetAliasArgs) (tool.Result, error) {
	values := fields{}
	values.word(field.AliasName, args.NewName)
	values.word(field.AliasType, args.Type)
	values.text(field.AliasUpdatefreq, args.RefreshDays)
	values.flag(field.AliasEnabled, args.Enabled)
	values.text(field.AliasDescription, args.Description)
	return b.write(ctx, func(w *work) error {
		aliases, uuid, all, err := w.openAlias(ctx, args.Name)
		if err != nil {
			return err
		}
		alias, exists := aliases.Get(uuid)
		switch {
		case exists:
		case values[field.AliasName] != "":
			return fmt.Errorf("there is no alias %s to rename. opnsense_search_aliases lists them", tool.Quote(args.Name))
		case args.Type == "":
			return fmt.Errorf("there is no alias %s. To create it, give its type", tool.Quote(args.Name))
		default:
			alias, err = w.blank(ctx, aliasModel)
			values.word(field.AliasName, args.Name)
		}
		if err == nil && args.Content != nil {
			values[field.AliasContent], err = aliasContent(cmp.Or(args.Type, alias.Fields[field.AliasType]), args.Content, all)
		}
		if err != nil {
			return err
		}
		after := aliasModel.with(alias, values)
		aliases.Put(after)
		if exists && (values[field.AliasEnabled] == "0" || args.Content != nil && values[field.AliasContent] == "") {
			w.Notef("The alias is empty now. A rule that uses it matches nothing, and one that negates it matches everything.")
		}
		if exists && after.Fields[field.AliasName] != alias.Fields[field.AliasName] {
			return w.checkRename(ctx, alias)
		}
		return nil
	})
}

// aliasContent returns entries as an alias of that type stores them. A comma separates them too, except in a URL.
func aliasContent(aliasType string, given []string, all []opnsense.Alias) (string, error) {
	text := strings.Join(given, "\n")
	if !strings.HasPrefix(aliasType, "url") {
		text = strings.ReplaceAll(text, ",", "\n")
	}
	if aliasType == "port" {
		text = spacedRange.ReplaceAllString(text, "$1:$2")
	}
	entries := strings.Fields(text)
	if aliasType == "port" {
		for i, entry := range entries {
			port, err := readPort(entry, rangeInAlias, all)
			if err != nil {
				return "", err
			}
			entries[i] = port
		}
	}
	return strings.Join(tool.Distinct(entries), "\n"), nil
}

var spacedRange = regexp.MustCompile(`(\d) +[-:] +(\d)`)

// checkRename refuses a new name that would leave a user of the alias with the old one.
// The firewall rewrites the others itself, and does so again for an undo.
func (w *work) checkRename(ctx context.Context, alias item) error {
	name := alias.Fields[field.AliasName]
	if strings.HasPrefix(name, "homenet_blocked") {
		return fmt.Errorf("alias %s keeps its name, by which opnsense_unblock_device finds it. description gives it a label", name)
	}
	if alias.Fields[field.AliasType] == "external" {
		w.Riskf("the entries of %s are only in pf's table of that name, so the renamed alias starts empty", name)
	}
	w.Notef("The firewall rewrites the rules and aliases that use %s.", name)
	recent, err := opn.RenamesInNAT(ctx, w.box.api)
	if recent || err != nil && !opn.IsStatus(err, http.StatusForbidden) {
		return err
	}
	for _, part := range []flow.Part{flow.Forwards, flow.SourceNATs, flow.OneToOnes} {
		// A release without an API for port forwards has only legacy ones, which it rewrites.
		if why := w.saved.Unread[part]; why != "" && !strings.Contains(why, "no API") {
			w.Riskf("a NAT rule that uses %s may keep the old name and stop working, and the NAT rules could not be read: %s", name, why)
		}
	}
	var left []string
	for _, r := range w.saved.nat {
		notRewritten := r.source.Net + "," + r.destination.Net
		if r.sort == sourceNAT {
			notRewritten = r.target.Net
		}
		if slices.Contains(list(notRewritten), name) {
			left = append(left, words(r.sort, r.uuid, r.description))
		}
	}
	if left != nil {
		return fmt.Errorf("nothing was changed: this firewall would not rewrite %s, which would then stop working. Make an alias of the new name with opnsense_set_alias, "+
			"point those rules at it with opnsense_set_port_forward or under Firewall > NAT, and delete the old alias once nothing uses it", tool.Some(left))
	}
	return nil
}

// DeleteAlias implements opnsense_delete_alias. The firewall refuses while the alias is in use, and says where.
func (b *Box) DeleteAlias(ctx context.Context, args tools.OPNsenseDeleteAliasArgs) (tool.Result, error) {
	return b.write(ctx, func(w *work) error {
		aliases, uuid, _, err := w.openAlias(ctx, args.Name)
		if err == nil {
			w.remove(aliases, uuid, args.Name)
		}
		return err
	})
}
