package pihole

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// Many requests name an item in their path, and a reverse proxy may decode the
// path before it passes it on. nginx does when proxy_pass ends in a slash:
//
//	sent       PUT /api/lists/http%3A%2F%2Flists.example%2Fa%2Bb
//	arrives    PUT /api/lists/http:/lists.example/a+b
//
// FTL then creates the list "http:/lists.example/a b", and answers 200. A read of
// such an item finds nothing, as if it did not exist.
//
// The reply to a search repeats the term as it arrived. So an item that needs
// escaping is searched for first, and is sent only if it comes back unchanged.

// A PathError says that a URL cannot name an item. The request was not sent.
type PathError struct {
	Item   string
	Reason string
	// Proxy says that the fault is a proxy's, and that the item could be named without it.
	Proxy bool
}

// ProxyCure says how to make a proxy pass paths on unchanged.
const ProxyCure = "Point the Pi-hole's URL at FTL itself, or have the proxy pass paths on unchanged " +
	"(in nginx, proxy_pass must have nothing after the port, not even a slash)"

func (e *PathError) Error() string {
	text := fmt.Sprintf("%.200q cannot be addressed in a URL: %s", e.Item, e.Reason)
	if e.Proxy {
		text += ". " + ProxyCure
	}
	return text
}

// Unaddressable reports whether err is a [PathError].
func Unaddressable(err error) bool { return errors.As(err, new(*PathError)) }

func checkPaths(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		if n := len(req.Path); n > 0 && !strings.HasSuffix(req.Op.Path, "{element}") {
			if err := checkPath(ctx, pihole.API{Do: next}, req.Path[n-1]); err != nil {
				return nil, err
			}
		}
		return next(ctx, req)
	}
}

// CheckPath returns a [PathError] if a URL cannot name the item. It changes nothing.
func (c *Client) CheckPath(ctx context.Context, item string) error {
	return checkPath(ctx, pihole.API{Do: c.searches.guard(awaitLists(c.aftermath.retry(c.session.do)))}, item)
}

func checkPath(ctx context.Context, api pihole.API, item string) error {
	// FTL refuses to search for other letters unless they make a host name.
	term := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return 'x'
		}
		return r
	}, item)
	if escape(term) == term {
		return nil
	}
	reply, err := api.Search(ctx, term, pihole.SearchParams{N: 1})
	switch arrived := reply.Search.Parameters.Domain; {
	case errors.As(err, new(strangerError)), IsStatus(err, http.StatusNotFound):
		return &PathError{item, "a proxy in front of the Pi-hole turns away a path that holds it", true}
	case err == nil && arrived != term:
		return &PathError{item, fmt.Sprintf("a proxy in front of the Pi-hole rewrites paths, and it arrives as %.200q", arrived), true}
	}
	return err
}
