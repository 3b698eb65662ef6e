package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/sim"
)

// summarize writes a row of medians, each with its range.
func summarize(out *strings.Builder, name, runs string, results []result) {
	spread := func(of func(result) int, show func(int) string) string {
		values := make([]int, len(results))
		for i, r := range results {
			values[i] = of(r)
		}
		slices.Sort(values)
		n := len(values)
		median := show((values[(n-1)/2] + values[n/2]) / 2)
		if n == 1 {
			return median
		}
		return fmt.Sprintf("%s (%s-%s)", median, show(values[0]), show(values[n-1]))
	}
	clock := func(ticks int) string { return fmt.Sprintf("%d:%02d", ticks/sim.Second/60, ticks/sim.Second%60) }

	won, causes := 0, map[string]int{}
	for _, r := range results {
		if r.Won {
			won++
		}
		for _, death := range r.deaths {
			causes[death.cause]++
		}
	}
	fmt.Fprintf(out, "%s\t%s\t%s\t%s\t%s\t%d\t%s\n", name, runs,
		spread(func(r result) int { return r.Score }, strconv.Itoa),
		spread(func(r result) int { return r.Wave }, strconv.Itoa),
		spread(func(r result) int { return r.Tick }, clock),
		won, ranked(causes))
}

// ranked lists counts, largest first.
func ranked(counts map[string]int) string {
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for i, name := range names {
		names[i] = fmt.Sprint(name, " ", counts[name])
	}
	return strings.Join(names, ", ")
}
