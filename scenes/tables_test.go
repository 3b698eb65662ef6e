package scenes_test

import (
	"io/fs"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

// releasedFolder copies what a player of the first release left in a store: a won and
// a lost Asteroids campaign, a third that is saved, and a Towers one saved on wave 6.
func releasedFolder(t testing.TB, store storage.Store) storage.Store {
	files := os.DirFS("testdata/release-1")
	must(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, err := fs.ReadFile(files, name)
			must(t, err)
			must(t, store.Write(name, data))
		}
		return err
	}))
	return store
}

func TestTheFirstReleasesFolderKeepsItsScoresRunsAndFeats(t *testing.T) {
	t.Parallel()
	p := playerAt(t, releasedFolder(t, new(storage.Memory)), nil)
	p.expectWords("1,159,700", false) // the best is of the newest rules
	p.choose("CONTINUE")
	if run := p.Running(); run.Game.Rules != 1 || run.Score != 10890 {
		t.Fatalf("it continues under rules %d, with %d points", run.Game.Rules, run.Score)
	}
	p.scoreAndDie()
	p.toResults()
	if lines := p.scores().In(profile.Table{Game: "asteroids", Mode: "campaign", Players: 1, Rules: 1}); len(lines) != 3 || lines[0].Score != 1159700 {
		t.Errorf("the lines are %+v", p.scores())
	}
	if p.choose("PLAY AGAIN"); p.Running().Game.Rules != 1 || p.Running().Over {
		t.Errorf("playing again is under rules %d", p.Running().Game.Rules)
	}
	careers := profile.Open(p.store, func(message error) { t.Error(message) }).Careers()
	if careers["asteroids"].Feats != (campaign.Feats{Wave: 12, Won: true, Tier: 1}) || careers["towers"].Feats != (campaign.Feats{Wave: 6}) {
		t.Errorf("the careers are %+v", careers)
	}
	if told := p.messages(); len(told) > 0 {
		t.Errorf("the player was told %q", told)
	}
}

// fillTables adds lines of rules 2 for one player and for two: 8,888,801 at tier 1
// and so on, and 9,999,903 in endless at tier 3.
func fillTables(t testing.TB, store storage.Store) {
	p := profile.Open(store, func(message error) { t.Error(message) })
	for players := 1; players <= sim.MaxPlayers; players++ {
		for tier := range campaign.TopTier + 1 {
			o := sim.Options{Players: players, Wave: 1, Tier: tier}
			copy(o.Pilots[:players], []string{"shepherd", "shepherd"})
			r := recorded(gameOf("asteroids", "campaign"), o, 0)
			r.Result.Score, r.Result.Won, r.Foreign = 8888800+tier, true, true
			if p.AddScore(r); tier == 3 {
				r.Seed, r.Result.Score, r.Result.Wave, r.Result.Endless = 1, 9999903, 27, true
				p.AddScore(r)
			}
		}
	}
}

func TestEveryTableCanBeReachedWithEachDeviceAndFitsItsScreen(t *testing.T) {
	t.Parallel()
	eachSetup(t, func(p *player, h hand) {
		fillTables(p.t, releasedFolder(p.t, p.store))
		audit := p.auditor()
		// step works the row of modes or of tabs. A pointer goes straight to a tab.
		step := func(row int, tab string) {
			switch {
			case h.name == keyboard.name || h.name == gamepad.name:
				h.choose(p, row)
			case tab != "":
				p.choose(tab)
			default:
				p.choose(">")
			}
			p.wait(moment)
			audit()
		}
		h.choose(p, p.item("SCORES"))
		for p.wait(moment); !p.says("ASTEROIDS CAMPAIGN"); {
			step(0, "")
		}
		p.expectWords("--- 8,888,805", true) // the highest tier that has a score
		p.expectWords("SHEPHERD", true)
		step(1, "RULES 1")
		p.expectWords("AAA 1,159,700", true)
		p.expectWords("SHEPHERD", false)
		step(1, "TIER 0")
		p.expectWords("--- 8,888,800", true)
		step(0, "")
		p.expectWords("ASTEROIDS ENDLESS", true)
		p.expectWords("--- 9,999,903", true)
		p.expectWords("WAVE 27", true)
		p.expectWords("RULES 1", false)
		h.choose(p, p.item("1 PLAYER"))
		p.wait(moment)
		p.expectWords("SHEPHERD + SHEPHERD", true)
		p.examine()
	})
}

func TestANewPlayerIsShownNoOlderRules(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.choose("SCORES")
	for range 11 {
		p.press(ebiten.KeyRight)
		p.expectWords("RULES", false)
	}
}
