package main

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/sim"
)

func TestTheCampaignReportCountsByWaveAndByEarlyUpgrade(t *testing.T) {
	results := []result{
		{Status: sim.Status{Wave: 2, Won: true, Score: 300}, lastWave: 2, picks: []string{"a", "a", "a", "a", "b", "late"},
			deaths: []death{{wave: 2}}, hits: []int{1, 2}, waveTicks: map[int]int{1: 600, 2: 1200}},
		{Status: sim.Status{Wave: 1, Score: 100}, lastWave: 2, picks: []string{"a"}, deaths: []death{{wave: 1}, {wave: 1}}},
	}
	var out strings.Builder
	detail(&out, "game", results)
	want := `
game: wave 1 2
hits taken 1 1
deaths 2 1
runs lost 1 0
mean seconds 10 20

upgrade among the first 5 runs won mean wave mean score
a 2 50% 1.5 200
b 1 100% 2.0 300
(all runs) 2 50% 1.5 200
`
	if got := strings.ReplaceAll(out.String(), "\t", " "); got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}
