package rules

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// A List is a subscription to a block list or an allow list.
type List struct {
	ID      int64           `json:"-"`
	domains int64           // how many of them gravity has
	URL     string          `json:"url"`
	Type    pihole.ListType `json:"type"`
	Enabled bool            `json:"enabled"`
	Groups  []string        `json:"groups"`
	Comment string          `json:"comment,omitempty"`
	carried
	stamps
}

// Key implements [change.Object].
func (l List) Key() string    { return string(l.Type) + " " + l.URL }
func (l List) effect() string { return fmt.Sprint(l.Enabled, l.Groups) }

// Blocks tells a block list from an allow list.
func (l List) Blocks() bool { return l.Type == pihole.ListTypeBlock }

// Fetched reports whether gravity has any of the list's domains.
func (l List) Fetched() bool { return l.domains > 0 }

// String has the id, by which a list with a redacted address can be named.
func (l List) String() string {
	if l.ID == 0 {
		return string(l.Type) + " list"
	}
	return fmt.Sprintf("%s list %d", l.Type, l.ID)
}

// Lists returns the store of the subscribed lists.
func Lists(api pihole.API) Store[List] { return listStore{api} }

type listStore struct{ api pihole.API }

func (s listStore) Load(ctx context.Context, _ []string, names tool.GroupNames) ([]List, error) {
	r := gravity.NewReader(s.api)
	reply, err := r.ListLists(ctx, pihole.ListListsParams{})
	return rowsOf(r, "lists", reply.Lists, err, func(l pihole.List) List {
		return List{
			ID: l.ID, stamps: stamps{l.DateAdded, l.DateModified}, domains: l.Number,
			URL: l.Address, Type: l.Type, Enabled: l.Enabled, Groups: names.Of(l.Groups), Comment: l.Comment,
		}
	})
}

func (s listStore) Add(ctx context.Context, rows []List, names tool.GroupNames) error {
	for _, l := range rows {
		body := pihole.AddListsBody{Address: []string{l.URL}, Type: l.Type, Enabled: l.Enabled, Groups: idsOf(l.Groups, names), Comment: l.Comment}
		if err := gravity.Carrying(s.api, l.Unknown).AddLists(ctx, pihole.AddListsParams{Type: l.Type}, body); err != nil {
			return err
		}
	}
	return nil
}

// Path implements [Row]. A list that was deleted and added again would be empty
// until gravity runs. Only an address that no URL can ever name is changed that way.
func (l List) Path() string {
	if wire.HasDotSegment(l.URL) {
		return ""
	}
	return l.URL
}

func (s listStore) Replace(ctx context.Context, _, l List, names tool.GroupNames) error {
	body := pihole.ReplaceListBody{Type: l.Type, Enabled: l.Enabled, Groups: idsOf(l.Groups, names), Comment: l.Comment}
	return gravity.Carrying(s.api, l.Unknown).ReplaceList(ctx, l.URL, pihole.ReplaceListParams{Type: l.Type}, body)
}

func (s listStore) Remove(ctx context.Context, rows []List) error {
	item := func(l List) pihole.DeleteListsBodyItem { return pihole.DeleteListsBodyItem{Item: l.URL, Type: l.Type} }
	return inBatches(ctx, rows, item, s.api.DeleteLists)
}

// ListURL checks an address that FTL would store whatever it is. Gravity hands
// it to curl, and for file:// prints lines of any file on the box.
func ListURL(text string) (string, error) {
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

// IsFile reports whether the list is not on the web, and so exists on one Pi-hole only.
func (l List) IsFile() bool {
	_, err := ListURL(l.URL)
	return err != nil
}
