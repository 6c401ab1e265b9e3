package ftl

import (
	"archive/zip"
	"bytes"
	"errors"
	"net/http"
)

func succeeded() *reply { return okAs("status", "success") }

// allowsDestruction does not cover gravity, deletes or config writes that restart.
func (s *Server) allowsDestruction() bool { return s.config.flag("webserver.api.allow_destructive") }

func destructive(what string, act func(*Server)) handler {
	return func(s *Server, _ *call) *reply {
		if !s.allowsDestruction() {
			return forbidden(what+" is not allowed", "Check setting webserver.api.allow_destructive")
		}
		act(s)
		return succeeded()
	}
}

// exportBackup sends an empty archive. Its comment holds the secrets that a real
// one gives away to any session, so that a test can see them leak.
func (s *Server) exportBackup(c *call) *reply {
	secrets := s.config.text(keyHash) + " " + s.config.text(keyTOTP)
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	if err := errors.Join(w.SetComment(secrets), w.Close()); err != nil {
		return plain(http.StatusInternalServerError, err.Error())
	}
	c.respond.Set("Content-Disposition",
		`attachment; filename="pi-hole_pihole_teleporter_`+s.now.UTC().Format("2006-01-02_15-04-05_MST")+`.zip"`)
	return &reply{status: http.StatusOK, contentType: "application/zip", body: archive.Bytes()}
}
