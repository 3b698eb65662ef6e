package scenes_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

// fillLogbook fills a data folder with the longest figures, and with all that can be met.
func fillLogbook(t *testing.T, store storage.Store) {
	p := profile.Open(store, func(message error) { t.Error(message) })
	for _, id := range games.IDs() {
		finds, campaign := profile.Finds{}, gameOf(id, fullest(id))
		for _, kind := range campaign.Enemies {
			finds[profile.Find(id, profile.EnemyFind, kind)] = ""
		}
		for _, name := range slices.Concat(campaign.Offers.Upgrades, campaign.Offers.Evolutions) {
			finds[profile.Find(id, profile.CardFind, name)] = "no-such-icon"
		}
		p.Meet(finds)
		for i, mode := range slices.Concat(games.Modes(id), games.Modes(id)) {
			r := recorded(gameOf(id, mode), sim.Options{Seed: 20261220 + uint64(i), Players: 1, Wave: 1}, 1)
			r.Result.Score, r.Result.Wave, r.Began, r.Rewound = 88_888_888, 40, 20261223, mode != games.Daily
			p.Log(r, profile.Ending{At: christmas, Kills: 8_888_888})
			p.AddScore(r)
		}
	}
}

func TestTheLogbookAndTheCalendarWorkAndFitWithEachDevice(t *testing.T) {
	t.Parallel()
	eachSetup(t, func(p *player, h hand) {
		fillLogbook(t, p.store)
		audit := p.auditor()
		choose := func(item int, title string) {
			p.t.Helper()
			p.wait(moment)
			h.choose(p, item)
			p.expect(title)
			p.wait(moment)
			audit()
		}
		visit := func(label, title string) { p.t.Helper(); choose(p.item(label), title) }
		visit("LOGBOOK", "Logbook")
		for range games.IDs() {
			for _, tab := range []string{"RUNS", "TOTALS", "ENEMIES", "UPGRADES"} {
				audit = p.auditor() // which photographs it
				visit(tab, "Logbook")
				for i := p.item("BACK") + 1; tab != "RUNS" && i < len(p.Menu().Items); i++ {
					p.Menu().Focus = i
					p.wait(1)
					audit()
					p.expectWords("???", false)
				}
			}
			p.Menu().Items[0].Step(1)
			p.wait(1)
		}
		visit("CALENDAR", "Calendar")
		p.expectWords("DECEMBER 2026", true)
		for range 12 { // through months of four, five and six weeks
			p.Menu().Items[0].Step(-1)
			p.wait(1)
			audit()
		}
		visit("BACK", "Logbook")
		visit("CALENDAR", "Calendar")
		choose(len(p.Menu().Items)-3, "Scores")
		p.expectWords("23 DEC 2026", true)
		p.expectWords("88,888,888", true)
		visit("ON THE DAY", "Scores")
		p.expectWords("88,888,888", false)
		visit("CALENDAR", "Calendar")
		choose(len(p.Menu().Items)-2, "Scores")
		visit("TRY THIS DAY", "ASTEROIDS")
		if p.expectWords("Practice", true); p.Running().Options.Seed != 20261224 {
			p.t.Errorf("the seed is %d", p.Running().Options.Seed)
		}
	})
}

func TestEveryEnemyBossUpgradeAndEvolutionHasAPlaceInTheLogbook(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	fillLogbook(t, p.store)
	p.choose("LOGBOOK")
	for _, id := range games.IDs() {
		game, names := gameOf(id, fullest(id)), map[string]bool{}
		for _, tab := range []string{"ENEMIES", "UPGRADES"} {
			p.choose(tab)
			for i := p.item("BACK") + 1; i < len(p.Menu().Items); i++ {
				p.Menu().Focus = i
				p.wait(1)
				names[p.reads()] = true
			}
		}
		whole := slices.DeleteFunc(slices.Clone(game.Enemies), func(kind string) bool {
			return kind == "tooth" || kind == "wyrm-segment" ||
				slices.ContainsFunc(game.Offers.Bosses, func(boss string) bool { return strings.HasPrefix(kind, boss+"-") })
		})
		if want := len(whole) + len(game.Offers.Upgrades) + len(game.Offers.Evolutions); len(names) != want {
			t.Errorf("%s has %d entries, want %d", id, len(names), want)
		}
		p.Menu().Items[0].Step(1)
	}
}

func TestARunFillsTheLogbookAndItsLineOpensItsReplay(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.choose("LOGBOOK", "ENEMIES")
	p.expectWords("LARGE ROCK", false)
	p.start("asteroids", "classic")
	p.scoreAndDie()
	p.toResults()
	p.choose("MENU", "LOGBOOK", "ENEMIES")
	p.expectWords("LARGE ROCK", true)
	p.choose("RUNS", "25 DEC 2026")
	p.expect("Replay")
}

func TestYesterdaysSavedRunIsNotCalledTodays(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.Play(gameOf("asteroids", games.Daily), solo(0), false)
	p.playWell(2 * sim.Second)
	p.Close()
	p = p.another()
	p.today = p.today.Add(24 * time.Hour)
	p.wait(1)
	p.expectWords("25 DEC WAITING", true)
	p.expectWords("your 25 Dec daily", true)
	p.expectWords("TODAY: THE", false)
	p.choose("CONTINUE")
	p.expectWords("counts for 25 Dec 2026", true)

	p.Play(gameOf("asteroids", games.Daily), solo(20991231), true)
	p.scoreAndDie()
	p.toResults()
	p.expectWords("Practice. A new best!", true)
	p.expectWords("31 DEC 2099", true)
	p.choose("MENU", "SCORES")
	p.expectWords("AAA", false)
	p.Menu().Items[p.item("CALENDAR")-1].Step(1)
	p.wait(1)
	p.expectWords("31 DEC 2099", true)
	p.expectWords("AAA", true)
}

// downloads is a page that keeps the last file that it was given.
type downloads struct {
	page
	data []byte
}

func (d *downloads) Download(name string, data []byte) { d.file, d.data = name, data }

func TestTheFirstReleasesDataIsExportedAndImportedOnAPhone(t *testing.T) {
	t.Parallel()
	old, page := filepath.Join(t.TempDir(), "data"), new(downloads)
	must(t, os.CopyFS(old, os.DirFS("../systems/games/testdata/profile-1")))
	from := playerAt(t, storage.Folder(old), page)
	from.choose("LOGBOOK", "EXPORT")
	if told := from.messages(); page.file != "arcade-2026-12-25.arcade" || len(told) > 0 {
		t.Fatalf("the download is %q, and the player was told %q", page.file, told)
	}
	for _, window := range []ui.Window{phone, phoneOnItsSide} {
		p := onPhone(t, window)
		p.Drop(bytes.NewReader(page.data[:len(page.data)/2]))
		p.wait(moment)
		p.expectWords("cut off", true)
		for _, answer := range []string{"BACK", "MERGE"} {
			p.expectWords("RUN WAITING", false)
			p.Drop(bytes.NewReader(page.data))
			p.wait(moment)
			p.expect("Import")
			p.auditor()()
			p.choose(answer)
		}
		p.expectWords("RUN WAITING", true)
		if p.choose("LOGBOOK"); p.settings().Name != "ÅŁЖ" {
			t.Errorf("the settings are %+v", p.settings())
		}
		p.expectWords("1,260", true)
	}
}
