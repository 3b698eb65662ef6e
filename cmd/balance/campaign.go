package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/sim"
)

// detail writes where a campaign's lives were lost, and how the runs with each
// upgrade and each twist went.
func detail(out *strings.Builder, name string, results []result) {
	last := results[0].lastWave
	row := func(title string, of func(wave int) int) {
		fmt.Fprint(out, title)
		for wave := 1; wave <= last; wave++ {
			fmt.Fprint(out, "\t", of(wave))
		}
		fmt.Fprintln(out)
	}
	deaths, hits, ends, ticks, cleared := map[int]int{}, map[int]int{}, map[int]int{}, map[int]int{}, map[int]int{}
	for _, r := range results {
		for _, d := range r.deaths {
			deaths[d.wave]++
		}
		for _, wave := range r.hits {
			hits[wave]++
		}
		for wave, took := range r.waveTicks {
			ticks[wave] += took
			cleared[wave]++
		}
		if !r.Won {
			ends[r.Wave]++
		}
	}
	fmt.Fprintln(out)
	row(name+": wave", func(wave int) int { return wave })
	row("hits taken", func(wave int) int { return hits[wave] })
	row("deaths", func(wave int) int { return deaths[wave] })
	row("runs lost", func(wave int) int { return ends[wave] })
	row("mean seconds", func(wave int) int { return ticks[wave] / max(cleared[wave], 1) / sim.Second })

	// Longer runs take more upgrades, so counting all picks would flatter each one.
	compare(out, fmt.Sprintf("upgrade among the first %d", earlyPicks), results, func(r result) []string {
		return r.picks[:min(len(r.picks), earlyPicks)]
	})
	if len(results[0].designs) > 0 {
		if slices.ContainsFunc(results, func(r result) bool { return len(r.turrets) > 0 }) {
			compare(out, "turret", results, func(r result) []string { return r.turrets })
		}
		compareDesigns(out, results)
	}
	if results[0].twist != "" {
		compare(out, "twist", results, func(r result) []string { return []string{r.twist} })
	}
}

const earlyPicks = 5

// compare writes a row for each label, of the runs that have it, and one of all runs.
func compare(out *strings.Builder, title string, results []result, labels func(result) []string) {
	groups := map[string][]result{}
	for _, r := range results {
		for _, label := range slices.Compact(slices.Sorted(slices.Values(labels(r)))) {
			groups[label] = append(groups[label], r)
		}
	}
	row := func(label string, runs []result) {
		var won, waves, score int
		for _, r := range runs {
			waves, score = waves+r.Wave, score+r.Score
			if r.Won {
				won++
			}
		}
		n := len(runs)
		fmt.Fprintf(out, "%s\t%d\t%d%%\t%.1f\t%d\n", label, n, 100*won/n, float64(waves)/float64(n), score/n)
	}
	fmt.Fprintf(out, "\n%s\truns\twon\tmean wave\tmean score\n", title)
	for _, label := range slices.Sorted(maps.Keys(groups)) {
		row(label, groups[label])
	}
	row("(all runs)", results)
}

// compareDesigns writes how long each design or boss took and what it cost.
func compareDesigns(out *strings.Builder, results []result) {
	met, deaths, cleared, ticks := map[string]int{}, map[string]int{}, map[string]int{}, map[string]int{}
	for _, r := range results {
		for i, design := range r.designs {
			if met[design]++; r.waveTicks[i+1] > 0 {
				cleared[design], ticks[design] = cleared[design]+1, ticks[design]+r.waveTicks[i+1]
			}
		}
		for _, d := range r.deaths {
			deaths[r.designs[d.wave-1]]++
		}
	}
	fmt.Fprint(out, "\ndesign\tmet\tdeaths each\tmean seconds\n")
	for _, design := range slices.Sorted(maps.Keys(met)) {
		fmt.Fprintf(out, "%s\t%d\t%.2f\t%d\n", design, met[design], float64(deaths[design])/float64(met[design]), ticks[design]/max(cleared[design], 1)/sim.Second)
	}
}
