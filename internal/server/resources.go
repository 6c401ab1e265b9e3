package server

import (
	"context"
	"path"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// addResources offers the collections that the allowlist gives a URI. Reading
// one is a call of its tool, so it passes the same checks and redaction.
func (c *Catalog) addResources(s *mcp.Server) {
	for _, t := range c.Tools {
		if t.Resource == "" {
			continue
		}
		const mediaType = "application/json"
		resource := &mcp.Resource{URI: t.Resource, Name: path.Base(t.Resource), MIMEType: mediaType, Description: "The first page of " + t.Name + ", as JSON."}
		s.AddResource(resource, func(ctx context.Context, _ *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
			text, ok := t.Call(ctx, []byte(`{"limit":1000,"response_format":"json"}`), c.Redactor)
			if !ok {
				return nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: text}
			}
			return &mcp.ReadResourceResult{
				Cacheable: mcp.Cacheable{CacheScope: "private"},
				Contents:  []*mcp.ResourceContents{{URI: t.Resource, MIMEType: mediaType, Text: text}},
			}, nil
		})
	}
}
