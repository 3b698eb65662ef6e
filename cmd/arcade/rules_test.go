//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/systems/games"
)

const (
	piloted = "asteroids --mode campaign "
	pilots  = "scout, shepherd, lancer, bull"
	// lastBoss is a run that the bot soon wins.
	lastBoss = piloted + "--tier 0 --pilot bull --wave 12 --invincible "
)

func TestSimIsUnderRules1UnlessToldAndSaysThatThereAreNewer(t *testing.T) {
	t.Parallel()
	const line = "sim " + piloted + "--seed 9 --ticks 4200 "
	old := arcade(line).ends(t, 0, "--rules 2")
	holds(t, old, `"rules":1`, `"score":10890,"lives":4,"wave":2`) // as the first release played it
	equal(t, "by name", arcade(line+"--rules 1 --skill regular").ends(t, 0), old)
	for _, field := range []string{"tier", "pilots", "upgrades", "winScore"} {
		equal(t, field, strings.Contains(old, field), false)
	}
	for flags, want := range map[string]string{
		"--rules 2":                       `"tier":1,"pilots":["scout"],"upgrades":{}`,
		"--rules LATEST":                  `"tier":1,"pilots":["scout"]`,
		"--tier 0":                        `"tier":0,"pilots":["scout"]`,
		"--pilot Bull --players 2":        `"tier":1,"pilots":["bull","scout"]`,
		"--pilot lancer,BULL --players 2": `"pilots":["lancer","bull"]`,
	} {
		holds(t, arcade("sim "+piloted+"--ticks 0 "+flags).ends(t, 0), `"rules":2`, want)
	}
	holds(t, arcade("sim towers --rules latest --ticks 0").ends(t, 0), `"rules":1`)

	var out strings.Builder
	console{out: &out, err: &out}.run([]string{"sim", "asteroids", "--mode=campaign", "--ticks=0", "--players=2", "--rules= 2", "--tier=05 ", "--pilot= Bull , lancer", "--skill= Expert"})
	holds(t, out.String(), `"tier":5,"pilots":["bull","lancer"]`)
}

func TestPlaySaysWhenASeedKeepsItUnderRules1(t *testing.T) {
	newHome(t)
	for flags, old := range map[string]bool{"--seed 7": true, "": false, "--seed 7 --tier 2": false} {
		out, _ := process(t, "play "+piloted+flags).CombinedOutput() // it finds no display
		equal(t, "play "+flags, strings.Contains(string(out), "under rules 1"), old)
	}
}

func TestWhatAModeLacksIsWrongUsage(t *testing.T) {
	t.Parallel()
	daily, err := games.Find("asteroids", games.Daily)
	check(t, err)
	const day, others = "asteroids --mode daily --seed 20261225 ", "choose from asteroids campaign under rules 2"
	for line, want := range map[string]string{
		piloted + "--rules 3":                              "choose from 1, 2, latest",
		piloted + "--rules=":                               "choose from 1, 2, latest",
		piloted + "--pilot ace":                            pilots,
		piloted + "--pilot=":                               pilots,
		piloted + "--pilot ,bull --players 2":              pilots,
		piloted + "--pilot bull,scout":                     "more pilots than players",
		piloted + "--pilot bull,bull,bull --players 2":     "more pilots than players",
		piloted + "--tier 6":                               "0, 1, 2, 3, 4, 5",
		piloted + "--tier -1":                              "0, 1, 2, 3, 4, 5",
		piloted + "--tier hard":                            "0, 1, 2, 3, 4, 5",
		piloted + "--rules 2 --skill ace":                  "novice, regular, expert",
		piloted + "--rules 2 --endless --input none":       "--input bot",
		piloted + "--rules 1 --tier 0":                     others,
		piloted + "--rules 1 --pilot scout":                others,
		piloted + "--skill expert":                         others,
		piloted + "--endless":                              others,
		"asteroids --rules 2":                              "choose from 1, latest",
		"asteroids --tier 1":                               others,
		day + "--tier 0":                                   "choose from 1",
		day + "--rules 2 --endless":                        others,
		day + "--pilot " + daily.Offers.DayPilot(20261226): "choose from " + daily.Offers.DayPilot(20261225),
	} {
		equal(t, "printed", arcade("sim "+line).ends(t, 2, want), "")
	}
}

func TestEachSkillPlaysItsOwnWay(t *testing.T) {
	t.Parallel()
	hash := func(flags string) string { return stateOf(t, "", "sim "+piloted+"--rules 2 --ticks 900 "+flags).Hash }
	regular := hash("")
	equal(t, "the default", hash("--skill regular"), regular)
	equal(t, "novice or expert is regular", slices.Contains([]string{hash("--skill novice"), hash("--skill expert")}, regular), false)
}

func TestGamesListsWhatCanBeChosen(t *testing.T) {
	t.Parallel()
	out := arcade("games --json").ends(t, 0)
	holds(t, out, `[{"game":"asteroids","mode":"classic","rules":[1],"pilots":[],"tiers":[],"upgrades":[],"evolutions":[],"bosses":[]},`,
		`"mode":"campaign","rules":[1,2],"pilots":["scout","shepherd","lancer","bull"],"tiers":[0,1,2,3,4,5],"upgrades":["`)
	var modes []listing
	check(t, json.Unmarshal([]byte(out), &modes))
	equal(t, "modes", len(modes), 10)
	holds(t, arcade("games").ends(t, 0), "asteroids campaign: rules 1, 2\n  pilots      "+pilots+"\n", "towers classic: rules 1\ntowers")
}

func TestTheStateShowsPicksBossesElitesAndTheWin(t *testing.T) {
	t.Parallel()
	game, err := games.Find("asteroids", "campaign")
	check(t, err)
	// stateWhen returns the state that sim prints on the first tick of something.
	stateWhen := func(wave, tier int, is func(*sim.World) bool) state {
		run := sim.Start(game, sim.Options{Seed: 1, Players: 1, Wave: wave, Tier: tier, Invincible: true})
		for !is(run.World) && !run.Over {
			run.Step(run.BotInput())
		}
		return stateOf(t, "", fmt.Sprintf("sim %s--invincible --wave %d --tier %d --ticks %d", piloted, wave, tier, run.Tick))
	}
	pickOpens := func(kind campaign.Kind) func(*sim.World) bool {
		return func(w *sim.World) bool { return campaign.Choice.Count(w) > 0 && campaign.Choice.First(w).Kind == kind }
	}
	among := func(ids, all []string) bool {
		return !slices.ContainsFunc(ids, func(id string) bool { return !slices.Contains(all, id) })
	}
	if p := stateWhen(1, 1, pickOpens(campaign.PickUpgrade)).Pick; p.Kind != "upgrade" || len(p.Cards) != 3 || p.Rerolls == 0 || !among(p.Cards, game.Offers.Upgrades) {
		t.Errorf("the first pick is %+v", p)
	}
	if s := stateWhen(4, 1, pickOpens(campaign.PickRoute)); s.Pick.Kind != "route" || len(s.Pick.Cards) != 2 || !among(s.Pick.Cards, game.Offers.Bosses) || len(s.Upgrades) == 0 {
		t.Errorf("the route is %+v, with %v", s.Pick, s.Upgrades)
	}
	s := stateWhen(12, 0, pickOpens(campaign.PickEnding))
	equal(t, "the ending", fmt.Sprintln(s.Pick.Kind, s.Pick.Cards, s.Pick.Cursor, s.Won, s.Over, *s.WinScore), fmt.Sprintln("ending [finish endless] 0 true false", s.Score))

	s = stateWhen(4, 1, func(w *sim.World) bool { return c.Boss.Count(w) > 0 })
	bosses := slices.DeleteFunc(s.Entities, func(e entity) bool { return !e.Boss })
	equal(t, "one boss", len(bosses) == 1 && slices.Contains(game.Offers.Bosses, bosses[0].Kind), true)
	s = stateWhen(6, 2, func(w *sim.World) bool { return campaign.Elite.Count(w) > 0 })
	equal(t, "an elite", slices.ContainsFunc(s.Entities, func(e entity) bool { return slices.Contains(campaign.Traits, e.Elite) }), true)
}

func TestARunThatWentOnEntersTwoTables(t *testing.T) {
	newHome(t)
	var won, on state
	check(t, json.Unmarshal([]byte(record(t, "won.replay", lastBoss)), &won))
	printed := record(t, "a.replay", fmt.Sprint(lastBoss, "--endless --ticks ", won.Tick+40*sim.Second))
	check(t, json.Unmarshal([]byte(printed), &on))
	if !won.Over || !on.Won || on.Over || !on.Endless || *on.WinScore != won.Score || on.Score <= won.Score {
		t.Fatalf("finishing scores %d, and going on gives %.200s", won.Score, printed)
	}
	equal(t, "verify", arcade("verify a.replay").ends(t, 0), printed)
	const table = "in asteroids campaign, rules 2, tier 0, "
	for _, verb := range []string{"is", "was already"} {
		equal(t, "import", arcade("import a.replay").ends(t, 0), fmt.Sprintf(
			"a.replay: %d points %s number 1 %sassisted\na.replay: %d points %[2]s number 1 %[3]sendless, assisted\n", won.Score, verb, table, on.Score))
	}
	arcade("import won.replay").ends(t, 0)
	lines := listScores(t, "scores")
	equal(t, "lines", len(lines), 2)
	for i, want := range []int{won.Score, on.Score} {
		equal(t, "a line and its replay", [2]int{lines[i].Score, stateOf(t, "", "verify "+copyOf(t, lines[i].Replay)).Score}, [2]int{want, want})
	}
	out := arcade("scores --json").out
	equal(t, "fields", fmt.Sprint(strings.Count(out, `"rules":2`), strings.Count(out, `"tier":0`), strings.Count(out, `"pilots":["bull"]`), strings.Count(out, `"endless":true`)), "2 2 2 1")

	for name, change := range map[string]func(*replay.Replay){
		"score":   func(r *replay.Replay) { r.Result.WinScore++ },
		"endless": func(r *replay.Replay) { r.Result.Endless = false },
	} {
		tamper(t, name, change)
		arcade("verify "+name).ends(t, 1, "the result at tick")
	}
}

// copyOf returns a name for a file that has no spaces.
func copyOf(t *testing.T, file string) string {
	writeFile(t, "copy", readFile(t, file))
	return "copy"
}

func TestRulesAndTiersAreRankedApart(t *testing.T) {
	newHome(t)
	for _, run := range []string{piloted + "--rules 1", piloted + "--tier 1", piloted + "--tier 5", "asteroids --mode daily --rules 2 --seed 20261225"} {
		record(t, "a.replay", run+" --input -")
		holds(t, arcade("import a.replay").ends(t, 0), "is number 1")
	}
	holds(t, arcade("scores").ends(t, 0), "asteroids campaign, rules 1\n", "campaign, rules 2, tier 1\n", "campaign, rules 2, tier 5\n", "daily, rules 2\n", "  scout  (foreign)")
	out := arcade("scores --json").out
	equal(t, "days and tiers", [2]int{strings.Count(out, `"day":20261225`), strings.Count(out, `"tier"`)}, [2]int{1, 3})
}

func TestAReplayWithImpossibleOptionsIsRefused(t *testing.T) {
	newHome(t)
	record(t, "a.replay", piloted+"--pilot lancer --tier 2 --ticks 100")
	for want, change := range map[string]func(*replay.Replay){
		pilots:                  func(r *replay.Replay) { r.Pilots[0] = "\x1b[2J" },
		"no tier 9":             func(r *replay.Replay) { r.Tier = 9 },
		"one pilot for each":    func(r *replay.Replay) { r.Pilots[1] = "bull" },
		"lacks its pilots":      func(r *replay.Replay) { r.Pilots[0] = "" },
		"has no pilots or tier": func(r *replay.Replay) { r.Rules = 1 },
	} {
		tamper(t, "bad", change)
		for _, command := range []string{"verify", "import", "watch"} {
			arcade(command+" bad").ends(t, 1, want)
		}
		told := ""
		app := scenes.New(newHost(new(storage.Memory), func(message string) { told = message }))
		app.Drop(strings.NewReader(readFile(t, "bad")))
		app.Update(controls.Devices{})
		holds(t, told, want)
	}
}

func TestALinkChoosesRulesAsPlayDoesAndTheArcadesOwnNameThem(t *testing.T) {
	t.Parallel()
	follow := func(query string) (*sim.Run, error) {
		app := scenes.New(newHost(new(storage.Memory), func(string) {}))
		err := followLink(app, query)
		return app.Running(), err
	}
	daily, err := games.Find("asteroids", games.Daily)
	check(t, err)
	for query, want := range map[string]string{
		"campaign&seed=7":              "1 0 []",
		"campaign":                     "2 1 [scout]",
		"campaign&rules=1":             "1 0 []",
		"campaign&seed=7&rules=latest": "2 1 [scout]",
		"campaign&seed=7&TIER=0":       "2 0 [scout]",
		"campaign&seed=7&pilot=Bull%2C+lancer&players=2&tier=5": "2 5 [bull lancer]",
		"daily&seed=20261225":         "1 0 []",
		"daily&seed=20261225&rules=2": "2 1 [" + daily.Offers.DayPilot(20261225) + "]",
		"daily":                       "2 1 [" + daily.Offers.DayPilot(profile.DailySeed(time.Now())) + "]",
	} {
		run, err := follow("?game=asteroids&mode=" + query)
		check(t, err)
		equal(t, query, fmt.Sprint(run.Game.Rules, run.Options.Tier, run.Options.Pilots.List()), want)
		link := replay.Link(replay.New(run).Header)
		again, err := follow(link)
		check(t, err)
		holds(t, link, fmt.Sprint("&rules=", run.Game.Rules))
		equal(t, link, replay.New(again).ID(), replay.New(run).ID())
	}
	for query, want := range map[string]string{"pilot=ace": pilots, "tier=9": "0, 1, 2", "tier": "0, 1, 2", "rules=3": "1, 2, latest", "rules=1&tier=1": "rules 2"} {
		if run, err := follow("?game=asteroids&mode=campaign&" + query); run != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the fault is %v, want %q", query, err, want)
		}
	}
}

func TestTheStateShowsAProgramWhatItNeedsToBuild(t *testing.T) {
	t.Parallel()
	s := stateOf(t, "fire\n\n"+strings.Repeat("fire\n", 20), "sim towers --mode campaign --rules 2 --input - --ticks 22")
	equal(t, "counters", fmt.Sprint(s.Counters), "map[hearts1:3 option1:0 price1:24 silk:80]")
	equal(t, "a scatter tower", slices.ContainsFunc(s.Entities, func(e entity) bool { return e.Kind == "tower" && e.Form == "tower-scatter" }), true)
}
