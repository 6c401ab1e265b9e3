package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/state"
)

// Clients says who accepts a risk, and who may call over HTTP. Neither can fail, since stdio works regardless.
func (d Doctor) Clients(s config.Settings) {
	fmt.Fprintln(d.Out, "Clients")
	switch {
	case s.Household:
	case s.TrustConfirm:
		d.report("consent", "the assistant's confirm=true accepts a risk, since HOMENET_CONFIRM is argument", nil)
	default:
		d.report("consent", "a client that can ask puts each risk to you; others rely on confirm=true", nil)
	}
	text, err := httpAccess(s)
	d.report("HTTP", text, err)
}

func httpAccess(s config.Settings) (string, error) {
	switch h := s.HTTP; {
	case h.Open && s.Household:
		return "the household profile needs no token on loopback", nil
	case h.Open:
		return warnf("HOMENET_HTTP_AUTH is none, so every user of this machine can call a server that runs over HTTP")
	case h.Token != "":
		return "its token is in " + h.TokenFile, nil
	case h.Dir == "":
		return warnf("there is no state directory to keep a token in. To serve HTTP, set HOMENET_STATE_DIR or HOMENET_HTTP_TOKEN_FILE")
	}
	path := filepath.Join(s.HTTP.Dir, state.TokenFile)
	switch _, err := state.ReadToken(s.HTTP.Dir); {
	case errors.Is(err, fs.ErrNotExist):
		return "its token will be made in " + path + " at first use", nil
	case err != nil:
		return warnf("%v", err)
	}
	return "its token is in " + path, nil
}
