package campaign_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
)

var offers = sim.Offers{Pilots: []string{"a", "b", "c", "d"}, Tiers: []int{0, 1, 2, 3, 4, 5}}

func names(locks []campaign.Lock) string {
	var list []string
	for _, l := range locks {
		list = append(list, cmp.Or(l.Pilot, fmt.Sprint(l.Tier)))
	}
	return strings.Join(list, " ")
}

func TestFeatsOpenPilotsAndTiers(t *testing.T) {
	for feats, want := range map[campaign.Feats]string{
		{}:                             "b c d 2 3 4 5",
		{Wave: 4}:                      "b c d 2 3 4 5",
		{Wave: 5}:                      "c d 2 3 4 5",
		{Wave: 8}:                      "c d 2 3 4 5",
		{Wave: 9}:                      "d 2 3 4 5",
		{Wave: 12}:                     "d 2 3 4 5",
		{Wave: 12, Won: true}:          "2 3 4 5",
		{Won: true, Tier: 1}:           "3 4 5",
		{Wave: 12, Won: true, Tier: 3}: "5",
		{Wave: 40, Won: true, Tier: 4}: "",
	} {
		if got := names(feats.Locked(offers)); got != want {
			t.Errorf("%+v leaves %q locked, want %q", feats, got, want)
		}
	}
}

func TestOnlyWhatWasShutIsOpened(t *testing.T) {
	before, win := campaign.Feats{Wave: 6}, campaign.Feats{Wave: 12, Won: true, Tier: 1}
	if got := names(before.Opens(offers, win)); got != "c d 2" {
		t.Errorf("a first win opens %q", got)
	}
	if got := names(before.Join(win).Opens(offers, win)); got != "" {
		t.Errorf("a second opens %q", got)
	}
}
