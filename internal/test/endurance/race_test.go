//go:build race

package endurance

// scale divides the work, since the race detector makes it several times slower.
const scale = 20
