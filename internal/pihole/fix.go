package pihole

// A Fix is a tool call that an answer proposes.
type Fix struct {
	To        string       `json:"to,omitempty"` // what the call achieves
	Tool      string       `json:"tool"`
	Arguments FixArguments `json:"arguments"`
}

// FixArguments are the arguments of the tools that a Fix can name.
type FixArguments struct {
	Instance string   `json:"instance,omitempty"`
	Domains  []string `json:"domains,omitempty"`
	Regex    bool     `json:"regex,omitempty"`
	Domain   string   `json:"domain,omitempty"`
	URL      string   `json:"url,omitempty"`
	Name     string   `json:"name,omitempty"`
	Type     string   `json:"type,omitempty"`
	Kind     string   `json:"kind,omitempty"`
	Client   string   `json:"client,omitempty"`
	Groups   []string `json:"groups,omitempty"`
	Enabled  *bool    `json:"enabled,omitempty"`
}
