package opnsense

import (
	"context"
	"fmt"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// openAlias reads the alias of that name. Its uuid is a new one if there is none.
func (w *work) openAlias(ctx context.Context, name string) (t itemTable, uuid string, err error) {
	all, err := w.box.api.ListAliases(ctx, opnsense.Grid{})
	if err != nil {
		return t, "", err
	}
	uuid = newUUID()
	if alias, err := findAlias(all.Rows, name); err == nil {
		if uuid = alias.UUID; !uuidForm.MatchString(uuid) {
			return t, "", fmt.Errorf("alias %s is built in, and cannot be changed or deleted", alias.Name)
		}
	}
	t, err = w.open(ctx, aliasModel, uuid)
	return t, uuid, err
}

// SetAlias implements opnsense_set_alias.
func (b *Box) SetAlias(ctx context.Context, args tools.OPNsenseSetAliasArgs) (tool.Result, error) {
	values := fields{}
	values.word("type", args.Type)
	values.text("updatefreq", args.RefreshDays)
	values.flag("enabled", args.Enabled)
	values.text("description", args.Description)
	if args.Content != nil {
		values["content"] = strings.Join(tool.Distinct(strings.Fields(strings.Join(args.Content, "\n"))), "\n")
	}
	return b.write(ctx, func(w *work) error {
		aliases, uuid, err := w.openAlias(ctx, args.Name)
		if err != nil {
			return err
		}
		alias, exists := aliases.Get(uuid)
		if !exists {
			if args.Type == "" {
				return fmt.Errorf("there is no alias %s. To create it, give its type", tool.Quote(args.Name))
			}
			if alias, err = w.blank(ctx, aliasModel); err != nil {
				return err
			}
			values.word("name", args.Name)
		}
		aliases.Put(aliasModel.with(alias, values))
		if exists && (values["enabled"] == "0" || args.Content != nil && values["content"] == "") {
			w.Notef("The alias is empty now. A rule that uses it matches nothing, and one that negates it matches everything.")
		}
		return nil
	})
}

// DeleteAlias implements opnsense_delete_alias. The firewall refuses while the alias is in use, and says where.
func (b *Box) DeleteAlias(ctx context.Context, args tools.OPNsenseDeleteAliasArgs) (tool.Result, error) {
	return b.write(ctx, func(w *work) error {
		aliases, uuid, err := w.openAlias(ctx, args.Name)
		if err == nil {
			w.remove(aliases, uuid, args.Name)
		}
		return err
	})
}
