package network

import (
	"context"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/keeper"
)

// Follow finds each box's journal, which may have been written under another spelling of its URL.
// A box that cannot be asked keeps the journal that it last had. Follow returns, by name, why one has none yet.
func (n *Network) Follow(ctx context.Context) (unknown map[string]string) {
	_, failures := gather.Each(n.Keepers, func(k *keeper.Keeper) (struct{}, error) { return struct{}{}, k.Journal().Dir().Follow(ctx) })
	unknown = map[string]string{}
	for i, k := range n.Keepers {
		if failures[i] != nil && !k.Journal().Dir().Identified() {
			unknown[k.Name] = fmt.Sprintf("the changes that %s may have under another address cannot be found: %v", k.Name, failures[i])
		}
	}
	return unknown
}
