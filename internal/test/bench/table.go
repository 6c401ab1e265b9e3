package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// sample runs the measurements in turn, so that each meets the same load on the
// machine, and returns their medians. A first round warms them up.
func sample(rounds int, measurements ...func() float64) []float64 {
	all := make([][]float64, len(measurements))
	for range rounds + 1 {
		for i, measure := range measurements {
			// The first after a wait finds the processor asleep, so only the second counts.
			measure()
			all[i] = append(all[i], measure())
		}
	}
	return slice.Each(all, func(values []float64) float64 { return slices.Sorted(slices.Values(values[1:]))[rounds/2] })
}

// timed makes a measurement of how long do takes, in milliseconds.
func timed(do func()) func() float64 {
	return func() float64 {
		start := time.Now()
		do()
		return time.Since(start).Seconds() * 1000
	}
}

// A unit formats a figure.
type unit func(float64) string

func ms(v float64) string { return figure(v) + " ms" }
func kb(v float64) string { return figure(v/1000) + " KB" }
func mb(v float64) string { return figure(v/1e6) + " MB" }

// figure keeps two digits, or three from ten on.
func figure(v float64) string {
	switch {
	case v < 1:
		return fmt.Sprintf("%.2f", v)
	case v < 100:
		return fmt.Sprintf("%.1f", v)
	}
	return fmt.Sprintf("%.0f", v)
}

// A target judges our figure, and the peer's if there is one.
type target func(values []float64) string

func verdict(text string, met bool) string {
	if met {
		return text + ": met"
	}
	return text + ": **missed**"
}

func none([]float64) string { return "" }

func ratio(most float64) target {
	return func(values []float64) string {
		if len(values) < 2 {
			return ""
		}
		return verdict(fmt.Sprint(most), values[0] <= most*values[1])
	}
}

func atMost(most float64, u unit) target {
	return func(values []float64) string { return verdict(u(most), values[0] <= most) }
}

func row(name string, u unit, values []float64, t target) {
	peer, share := "", ""
	if len(values) > 1 {
		peer, share = u(values[1]), fmt.Sprintf("%.2g", values[0]/values[1])
	}
	fmt.Printf("| %s | %s | %s | %s | %s |\n", name, u(values[0]), peer, share, t(values))
}
