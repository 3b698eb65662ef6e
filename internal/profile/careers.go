package profile

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
)

// Career is how far the players have come in one game's campaigns, under any rules.
type Career struct {
	// Feats open pilots and tiers. Only a run that can win medals adds to them.
	Feats  campaign.Feats `json:"feats"`
	Chosen Choice         `json:"chosen,omitzero"` // last, in the menu
}

// Choice is a pilot for each seat, and a tier.
type Choice struct {
	Pilots [sim.MaxPlayers]string `json:"pilots"`
	Tier   int                    `json:"tier"`
}

// Careers holds each game's, by its id.
type Careers map[string]Career

// Careers reads them.
func (p *Profile) Careers() Careers { return p.progress.read().Games }

// Advance changes a game's career, and returns all of them. change is called again,
// on the career as it then is, at each attempt to store it.
func (p *Profile) Advance(game string, change func(*Career)) Careers {
	return p.progress.change(func(file *progressFile) {
		career := file.Games[game]
		if change(&career); career != file.Games[game] {
			file.Games[game] = career
		}
	}).Games
}

// takeCareers reads the careers of a file, or works them out if it is from before there were any.
func (p *Profile) takeCareers(raw json.RawMessage, modes Progress) Careers {
	var games fields
	if _ = json.Unmarshal(raw, &games); games == nil {
		return firstCareers(modes)
	}
	careers := Careers{}
	for _, game := range slices.Sorted(maps.Keys(games)) {
		var career Career
		wrong := json.Unmarshal(games[game], &career) != nil
		for n, most := range map[*int]int{&career.Feats.Wave: sim.MaxWave, &career.Feats.Tier: campaign.TopTier, &career.Chosen.Tier: campaign.TopTier} {
			if *n < 0 || *n > most {
				*n, wrong = 0, true
			}
		}
		for i, id := range career.Chosen.Pilots {
			career.Chosen.Pilots[i] = tidy(id)
		}
		if wrong {
			p.tellOnce(words.New("progress.wrong", "file", progressName, "mode", fmt.Sprintf("%.32q", game)))
		}
		careers[game] = career
	}
	return careers
}

// firstCareers returns what the records of rules 1 have earned.
func firstCareers(modes Progress) Careers {
	careers := Careers{}
	for name, record := range modes {
		game, mode, _ := strings.Cut(name, "/")
		if mode != "campaign" && mode != "daily" {
			continue
		}
		feats := careers[game].Feats.Join(campaign.Feats{Wave: record.Reached})
		for _, medal := range record.Medals {
			feats = feats.Join(medalFeats(medal))
		}
		careers[game] = Career{Feats: feats}
	}
	return careers
}

// medalFeats returns what a medal of a campaign or a daily proved under rules 1.
func medalFeats(medal string) campaign.Feats {
	switch medal {
	case "GIANT KILLER", "DAY TRIPPER", "HUNTER", "MORNING WATCH", "DAY PATROL":
		return campaign.Feats{Wave: campaign.ActWaves + 1}
	case "HIGH NOON", "NOON WATCH", "SMOKED OUT":
		return campaign.Feats{Wave: 2*campaign.ActWaves + 1}
	case "HOMEWARD", "VOID ACE", "DAY SAVED", "REGICIDE", "NIGHT WATCH", "CLEAR SKIES":
		return campaign.Feats{Wave: campaign.LastWave, Won: true, Tier: sim.DefaultTier}
	}
	return campaign.Feats{}
}
