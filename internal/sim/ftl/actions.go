package ftl

import (
	"archive/zip"
	"bytes"
	"errors"
	"net/http"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
)

// allowsDestruction does not cover gravity, deletes or config writes that restart.
func (s *Server) allowsDestruction() bool { return s.config.Flag("webserver.api.allow_destructive") }

func destructive(what string, act func(*Server)) handler {
	return func(s *Server, _ *wire.Call) *wire.Reply {
		if !s.allowsDestruction() {
			return wire.Forbidden(what+" is not allowed", "Check setting webserver.api.allow_destructive")
		}
		act(s)
		return wire.Succeeded()
	}
}

// exportBackup sends an empty archive. Its comment holds the secrets that a real
// one gives away to any session, so that a test can see them leak.
func (s *Server) exportBackup(c *wire.Call) *wire.Reply {
	secrets := s.config.Text(settings.KeyHash) + " " + s.config.Text(settings.KeyTOTP)
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	if err := errors.Join(w.SetComment(secrets), w.Close()); err != nil {
		return wire.Plain(http.StatusInternalServerError, err.Error())
	}
	c.Respond.Set("Content-Disposition",
		`attachment; filename="pi-hole_pihole_teleporter_`+s.now.UTC().Format("2006-01-02_15-04-05_MST")+`.zip"`)
	return &wire.Reply{Status: http.StatusOK, ContentType: "application/zip", Body: archive.Bytes()}
}
