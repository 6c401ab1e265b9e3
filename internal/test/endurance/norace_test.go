//go:build !race

package endurance

const scale = 1
