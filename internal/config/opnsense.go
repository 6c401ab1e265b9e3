package config

import (
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// OPNsense is the settings of the firewall.
type OPNsense struct {
	rest.Endpoint
	Key, Secret string
	KeyFrom     string // the file or variable
	AllowWrite  bool
	// WriteModules are the plugins, and the like, that raw requests may write to.
	WriteModules []string
}

func (r *reader) opnsense() *OPNsense {
	o := &OPNsense{
		Endpoint:   r.endpoint("OPNsense", "OPNSENSE", "https://192.168.1.1", 30*time.Second),
		Key:        strings.TrimPrefix(r.text("OPNSENSE_API_KEY"), "key="),
		Secret:     strings.TrimPrefix(r.text("OPNSENSE_API_SECRET"), "secret="),
		KeyFrom:    "OPNSENSE_API_KEY",
		AllowWrite: r.bool("OPNSENSE_ALLOW_WRITE", false),
	}
	o.WriteModules = strings.Fields(strings.ReplaceAll(strings.ToLower(r.text("OPNSENSE_WRITE_MODULES")), ",", " "))
	switch file := r.path("OPNSENSE_API_KEY_FILE"); {
	case file != "" && o.Key+o.Secret != "":
		r.errorf("OPNSENSE_API_KEY_FILE is set beside OPNSENSE_API_KEY or OPNSENSE_API_SECRET. Keep one way")
	case file != "":
		pairs, err := readPairs(file)
		o.Key, o.Secret, o.KeyFrom = pairs.fold("key"), pairs.fold("secret"), file
		if err != nil {
			r.errorf("OPNSENSE_API_KEY_FILE: %w", err)
		} else if o.Key == "" || o.Secret == "" {
			r.errorf("OPNSENSE_API_KEY_FILE: %s needs a key= and a secret= line, as in the apikey.txt that the firewall downloads", file)
		}
	case (o.Key == "") != (o.Secret == ""):
		r.errorf("OPNSENSE_API_KEY and OPNSENSE_API_SECRET go together, and only one is set")
	case o.Key == "" && r.text("OPNSENSE_URL") == "":
		return nil
	case o.Key == "":
		o.KeyFrom = "none"
		r.warnf("no OPNsense API key is configured, so every call to it will fail. Set OPNSENSE_API_KEY_FILE")
	}
	if o.AllowWrite {
		r.warnf("OPNSENSE_ALLOW_WRITE is on")
	}
	if o.URL != nil && o.URL.Scheme == "http" {
		r.warnf("OPNSENSE_URL starts with http://, so the API key crosses the network in the clear")
	}
	return o
}
