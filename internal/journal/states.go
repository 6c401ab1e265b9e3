package journal

import (
	"encoding/json"
	"time"
)

// A State is an object as an [Edit] stores it. These types are the format of the files, which every
// later release must read. They are apart from those of results, so that those can change freely.
type State interface{ state() }

type (
	// Domain is an entry of Pi-hole's allow or deny list.
	Domain struct {
		Domain  string          `json:"domain"`
		Type    string          `json:"type"`
		Kind    string          `json:"kind"`
		Enabled bool            `json:"enabled"`
		Groups  []string        `json:"groups"`
		Comment string          `json:"comment,omitempty"`
		Unknown json.RawMessage `json:"unknown,omitempty"` // the members that a later FTL has added
	}

	// Group is one of Pi-hole's groups.
	Group struct {
		Name    string          `json:"name"`
		Enabled bool            `json:"enabled"`
		Comment string          `json:"comment,omitempty"`
		Unknown json.RawMessage `json:"unknown,omitempty"`
	}

	// Client is one of Pi-hole's client rows.
	Client struct {
		Client  string          `json:"client"`
		Groups  []string        `json:"groups"`
		Comment string          `json:"comment,omitempty"`
		Unknown json.RawMessage `json:"unknown,omitempty"`
	}

	// List is a list that Pi-hole subscribes to.
	List struct {
		URL     string          `json:"url"`
		Type    string          `json:"type"`
		Enabled bool            `json:"enabled"`
		Groups  []string        `json:"groups"`
		Comment string          `json:"comment,omitempty"`
		Unknown json.RawMessage `json:"unknown,omitempty"`
	}

	// Blocking is Pi-hole's switch, and the time at which its timer flips it.
	Blocking struct {
		Enabled bool      `json:"enabled"`
		Until   time.Time `json:"until,omitzero"`
	}

	// Setting is one key of Pi-hole's configuration.
	Setting struct {
		Key   string          `json:"key"`
		Value json.RawMessage `json:"value"`
	}

	// Item is an element of one of the firewall's models, such as a rule or an alias.
	Item struct {
		UUID   string            `json:"uuid"`
		Fields map[string]string `json:"fields"`
	}

	// AliasEntry is an address or a network in the pf table of an alias.
	AliasEntry struct {
		Alias   string `json:"alias"`
		Address string `json:"address"` // empty for a blocked device that has none at present
		// MAC and Name are those of the device that a block put the address there for.
		MAC  string `json:"mac,omitempty"`
		Name string `json:"name,omitempty"`
	}

	// Service says whether one of the firewall's services runs.
	Service struct {
		ID      string `json:"id"`
		Running bool   `json:"running"`
	}
)

func (Domain) state()     {}
func (Group) state()      {}
func (Client) state()     {}
func (List) state()       {}
func (Blocking) state()   {}
func (Setting) state()    {}
func (Item) state()       {}
func (AliasEntry) state() {}
func (Service) state()    {}

// Decode reads one side of an [Edit].
func Decode[S State](data json.RawMessage) (s S, err error) {
	err = json.Unmarshal(data, &s)
	return s, err
}
