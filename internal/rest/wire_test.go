package rest

import (
	"crypto/sha256"
	"crypto/x509"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"
)

func get(t *testing.T, address string, trust Trust, timeout time.Duration) error {
	u, _ := url.Parse(address)
	e := Endpoint{Box: "Box", Env: "BOX", URL: u, Timeout: timeout}
	// The test certificate names 127.0.0.1. A box's names no address, so pretend to be at another.
	via := &http.Transport{TLSClientConfig: trust.Config("192.0.2.1"), DisableKeepAlives: true}
	_, err := e.Send(t.Context(), via, "/", &Request{Op: &Operation{Method: http.MethodGet}})
	return err
}

func expect(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v, want %q", err, want)
	}
}

func TestTrust(t *testing.T) {
	srv := httptest.NewUnstartedServer(http.NotFoundHandler())
	srv.Config.ErrorLog = log.New(io.Discard, "", 0)
	srv.StartTLS()
	defer srv.Close()
	pin := Fingerprint(sha256.Sum256(srv.Certificate().Raw))

	expect(t, get(t, srv.URL, Trust{}, time.Minute), pin.String()+" is the SHA-256 fingerprint")
	expect(t, get(t, srv.URL, Trust{Pin: &pin}, time.Minute), "")
	expect(t, get(t, srv.URL, Trust{Bundle: []*x509.Certificate{srv.Certificate()}}, time.Minute), "")
	expect(t, get(t, srv.URL, Trust{Insecure: true}, time.Minute), "")
	expect(t, get(t, srv.URL, Trust{Pin: &Fingerprint{}, Insecure: true}, time.Minute), "not the pinned one")
	expect(t, get(t, srv.URL, Trust{Bundle: []*x509.Certificate{{Raw: []byte("another")}}, Insecure: true}, time.Minute), "not trusted")
}

func TestFailuresNameTheirCause(t *testing.T) {
	serve := func(h http.HandlerFunc) *httptest.Server {
		srv := httptest.NewServer(h)
		t.Cleanup(srv.Close)
		return srv
	}
	silent := serve(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	expect(t, get(t, silent.URL, Trust{}, 20*time.Millisecond), "raise BOX_TIMEOUT")
	expect(t, get(t, strings.Replace(silent.URL, "http", "https", 1), Trust{}, time.Minute), "does not speak TLS")
	silent.Close()
	expect(t, get(t, silent.URL, Trust{}, time.Minute), "connection refused")

	endless := serve(func(w http.ResponseWriter, _ *http.Request) {
		for chunk, err := make([]byte, 1<<20), error(nil); err == nil; {
			_, err = w.Write(chunk)
		}
	})
	expect(t, get(t, endless.URL, Trust{}, time.Minute), "larger than 64 MB")

	truncated := serve(func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9") })
	expect(t, get(t, truncated.URL, Trust{}, time.Minute), "connection broke")
}
