//go:build live

package live

import "testing"

// BenchmarkPihole times warm calls as a client sees them, over stdio.
func BenchmarkPihole(b *testing.B) {
	p := startPihole(b)
	for _, name := range []string{"overview", "top_domains", "list_groups", "list_lists", "query_log", "system_info"} {
		b.Run(name, func(b *testing.B) {
			p.TB = b
			p.Text(name, nil)
			for b.Loop() {
				p.Text(name, nil)
			}
		})
	}
}
