package tool

import (
	"math"
)

// Round keeps that many decimals.
func Round(v float64, digits int) float64 {
	scale := math.Pow10(digits)
	return math.Round(v*scale) / scale
}

// Percent returns a share to one decimal, and 0 of nothing.
func Percent(part, total int64) float64 {
	return Round(100*float64(part)/float64(max(total, 1)), 1)
}
