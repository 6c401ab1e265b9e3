package pihole

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A list is a subscription to a block list or an allow list.
type list struct {
	id      int64
	domains int64           // how many of them gravity has
	URL     string          `json:"url"`
	Type    pihole.ListType `json:"type"`
	Enabled bool            `json:"enabled"`
	Groups  []string        `json:"groups"`
	Comment string          `json:"comment,omitempty"`
	carried
	stamps
}

func (l list) Key() string    { return string(l.Type) + " " + l.URL }
func (l list) effect() string { return fmt.Sprint(l.Enabled, l.Groups) }

func (l list) blocks() bool  { return l.Type == pihole.ListTypeBlock }
func (l list) fetched() bool { return l.domains > 0 }

// String has the id, by which a list with a redacted address can be named.
func (l list) String() string {
	if l.id == 0 {
		return string(l.Type) + " list"
	}
	return fmt.Sprintf("%s list %d", l.Type, l.id)
}

type listStore struct{ api pihole.API }

func (tx *listTx) lists(ctx context.Context) (*change.Table[list], error) {
	return open(ctx, tx, listStore{tx.box.api})
}

func (s listStore) Load(ctx context.Context, _ []string, names tool.GroupNames) ([]list, error) {
	r := ftl.NewReader(s.api)
	reply, err := r.ListLists(ctx, pihole.ListListsParams{})
	return rowsOf(r, "lists", reply.Lists, err, func(l pihole.List) list {
		return list{
			id: l.ID, stamps: stamps{l.DateAdded, l.DateModified}, domains: l.Number,
			URL: l.Address, Type: l.Type, Enabled: l.Enabled, Groups: names.Of(l.Groups), Comment: l.Comment,
		}
	})
}

func (s listStore) Add(ctx context.Context, rows []list, ids groupIDs) error {
	for _, l := range rows {
		body := pihole.AddListsBody{Address: []string{l.URL}, Type: l.Type, Enabled: l.Enabled, Groups: ids.of(l.Groups), Comment: l.Comment}
		if err := ftl.Carrying(s.api, l.Unknown).AddLists(ctx, pihole.AddListsParams{Type: l.Type}, body); err != nil {
			return err
		}
	}
	return nil
}

// path is needed because a list that was deleted and added again would be empty
// until gravity runs. Only an address that no URL can ever name is changed that way.
func (listStore) path(l list) string {
	if ftl.HasDotSegment(l.URL) {
		return ""
	}
	return l.URL
}

func (s listStore) Replace(ctx context.Context, _, l list, ids groupIDs) error {
	body := pihole.ReplaceListBody{Type: l.Type, Enabled: l.Enabled, Groups: ids.of(l.Groups), Comment: l.Comment}
	return ftl.Carrying(s.api, l.Unknown).ReplaceList(ctx, l.URL, pihole.ReplaceListParams{Type: l.Type}, body)
}

func (s listStore) Remove(ctx context.Context, rows []list) error {
	item := func(l list) pihole.DeleteListsBodyItem { return pihole.DeleteListsBodyItem{Item: l.URL, Type: l.Type} }
	return inBatches(ctx, rows, item, s.api.DeleteLists)
}

// listURL checks an address that FTL would store whatever it is. Gravity hands
// it to curl, and for file:// prints lines of any file on the box.
func listURL(text string) (string, error) {
	text = strings.TrimSpace(text)
	if strings.Contains(text, redact.Marker) {
		return "", fmt.Errorf("url holds %s, which stands for a hidden secret. Give the real address", redact.Marker)
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || strings.ContainsFunc(text, unicode.IsSpace) {
		return "", errors.New("url is refused: a list's address must start with http:// or https:// and have no spaces. Files on the Pi-hole cannot be read")
	}
	return u.Scheme + text[len(u.Scheme):], nil // gravity knows the scheme only in lower case
}

// findLists finds by id, by address, or by the address as results show it, with its token hidden.
func (b *Box) findLists(lists *change.Table[list], text string, of pihole.ListType) []list {
	text = strings.TrimSpace(text)
	if clean, err := listURL(text); err == nil && lists.Where(func(l list) bool { return l.URL == text }) == nil {
		text = clean
	}
	hidden := strings.Contains(text, redact.Marker)
	return lists.Where(func(l list) bool {
		return (l.URL == text || isID(text, l.id) || hidden && b.redact.Text(l.URL) == text) && (of == "" || l.Type == of)
	})
}

// AddList implements pihole_add_list.
func (b *Box) AddList(ctx context.Context, args tools.PiholeAddListArgs) (tool.Result, error) {
	address, err := listURL(args.URL)
	if err != nil {
		return nil, err
	}
	return b.editLists(ctx, func(tx *listTx) error {
		lists, err := tx.lists(ctx)
		if err != nil {
			return err
		}
		l := list{URL: address, Type: cmp.Or(args.Type, pihole.ListTypeBlock)}
		if had, ok := lists.Get(l.Key()); ok {
			l = had
		} else {
			tx.Notef("Run pihole_refresh_gravity to download it.")
		}
		var groups []string
		if err := tx.addGroups(&groups, args.Groups); err != nil {
			return err
		}
		if err := switchOn(l, &l.Enabled, &l.Groups, groups, "pihole_update_list"); err != nil {
			return err
		}
		override(&l.Comment, args.Comment)
		lists.Put(l)
		return nil
	})
}

// UpdateList implements pihole_update_list.
func (b *Box) UpdateList(ctx context.Context, args tools.PiholeUpdateListArgs) (tool.Result, error) {
	if err := refuseID(ctx, args.URL); err != nil {
		return nil, err
	}
	return b.editLists(ctx, func(tx *listTx) error {
		lists, err := tx.lists(ctx)
		if err != nil {
			return err
		}
		l, err := only(b.findLists(lists, args.URL, args.Type), "list", args.URL, "pihole_list_lists shows them")
		if err != nil {
			return err
		}
		if !l.Enabled && args.Enabled != nil && *args.Enabled {
			if err := tx.warnIfDropped(ctx, l); err != nil {
				return err
			}
		}
		override(&l.Comment, args.Comment)
		override(&l.Enabled, args.Enabled)
		if err := tx.setGroups(&l.Groups, args.Groups); err != nil {
			return err
		}
		lists.Put(l)
		return nil
	})
}

// warnIfDropped tells of a disabled list whose domains a later gravity run has left out. FTL goes on showing their old count.
func (tx *listTx) warnIfDropped(ctx context.Context, l list) error {
	summary, err := tx.box.api.GetSummary(ctx)
	if err != nil {
		return err
	}
	if l.fetched() && summary.Gravity.LastUpdate <= l.modified {
		tx.Notef("If gravity has run since it was disabled, run pihole_refresh_gravity to download it again.")
		return nil
	}
	tx.Warnf("No effect yet: gravity does not have the list's domains. pihole_refresh_gravity downloads them.")
	tx.Propose(tools.PiholeRefreshGravityArgs{}.Fix().On(tx.box.Instance))
	return nil
}

// RemoveList implements pihole_remove_list.
func (b *Box) RemoveList(ctx context.Context, args tools.PiholeRemoveListArgs) (tool.Result, error) {
	if err := refuseID(ctx, args.URL); err != nil {
		return nil, err
	}
	return b.editLists(ctx, func(tx *listTx) error {
		lists, err := tx.lists(ctx)
		if err != nil {
			return err
		}
		matches := b.findLists(lists, args.URL, args.Type)
		l, err := only(matches, "list", args.URL, "pihole_list_lists shows them")
		if matches == nil {
			tx.Notef("Nothing to remove: %v.", err)
			return nil
		}
		if err == nil {
			lists.Delete(l.Key())
		}
		return err
	})
}
