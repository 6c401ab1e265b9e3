package rest

import (
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
)

// A Fingerprint is the SHA-256 digest of a certificate.
type Fingerprint [sha256.Size]byte

func (f Fingerprint) String() string { return fmt.Sprintf("%X", f[:]) }

// Trust says which certificates a box may present. The zero value trusts the
// system's authorities.
type Trust struct {
	Pin      *Fingerprint
	Bundle   []*x509.Certificate // authorities, or the box's own certificate
	Insecure bool                // counts only without a pin or a bundle
}

type untrustedError struct {
	seen Fingerprint
	err  error
}

func (e *untrustedError) Error() string { return e.err.Error() }

// Config returns the TLS configuration for a box at host.
//
// The certificates that boxes make for themselves name no IP address, so the
// standard check cannot pass when connecting by address. It is replaced by one
// that accepts a pinned certificate whatever it names, and is otherwise the same.
func (t Trust) Config(host string) *tls.Config {
	return &tls.Config{
		InsecureSkipVerify: true,
		ClientSessionCache: tls.NewLRUClientSessionCache(4),
		VerifyConnection: func(cs tls.ConnectionState) error {
			if err := t.verify(host, cs.PeerCertificates); err != nil {
				return &untrustedError{seen: sha256.Sum256(cs.PeerCertificates[0].Raw), err: err}
			}
			return nil
		},
	}
}

func (t Trust) verify(host string, chain []*x509.Certificate) error {
	leaf := chain[0]
	switch {
	case t.Pin != nil && *t.Pin == sha256.Sum256(leaf.Raw), slices.ContainsFunc(t.Bundle, leaf.Equal):
		return nil
	case t.Pin != nil:
		return errors.New("it is not the pinned one")
	case t.Insecure && t.Bundle == nil:
		return nil
	}
	opts := x509.VerifyOptions{DNSName: host, Intermediates: pool(chain[1:])}
	if t.Bundle != nil {
		opts.Roots = pool(t.Bundle)
	}
	_, err := leaf.Verify(opts)
	return err
}

func pool(certs []*x509.Certificate) *x509.CertPool {
	p := x509.NewCertPool()
	for _, c := range certs {
		p.AddCert(c)
	}
	return p
}
