package scenes_test

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/scenes/looks"
)

// computer is a desktop that notes what it is asked.
type computer struct {
	mu        sync.Mutex
	clipboard string
	broken    error
	files     map[string][]byte
}

func (*computer) Site() string { return "" }

func (c *computer) Copy(text string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clipboard = text
	return c.broken
}

func (c *computer) Paste() (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.clipboard, c.broken
}

func (c *computer) SaveFile(name string, data []byte) (string, error) {
	c.files[name[strings.LastIndex(name, "."):]] = data
	return name, nil
}

func atComputer(t testing.TB, name string) (*player, *computer) {
	return atComputerWith(t, folder(t, `"name":"`+name+`"`), "")
}

// atComputerWith starts the desktop on a data folder, with a server's address or "".
func atComputerWith(t testing.TB, store storage.Store, server string) (*player, *computer) {
	c := &computer{files: map[string][]byte{}}
	p := arrivingWith(func(host scenes.Host) *scenes.App {
		host.Desktop, host.Server = c, server
		return scenes.New(host)
	}, t, store, nil)
	p.wait(moment)
	return p, c
}

func (p *player) untilItSays(text string) {
	p.t.Helper()
	for patience := 60 * sim.Second; !p.says(text); patience-- {
		if p.wait(1); patience == 0 {
			p.t.Fatalf("it never says %q: %s", text, p.reads())
		}
	}
}

// friendsRun returns that of a friend who plays well for so many ticks, and then gives up.
func friendsRun(game sim.Game, options sim.Options, ticks int) *replay.Replay {
	s := session.Start(game, options, session.Keep{Replay: true})
	_ = s.Play(context.Background(), session.Bot, ticks)
	if !options.Invincible {
		_ = s.Play(context.Background(), session.Idle, 10*60*sim.Second)
	}
	s.Replay.Name = "ADA"
	return s.Replay
}

// race starts one against a replay.
func (p *player) race(r *replay.Replay) {
	p.t.Helper()
	p.Race(r)
	p.until("Challenge")
	p.choose("RACE")
}

// playFor plays a run that is being counted in as friendsRun does, and goes on to its verdict.
func (p *player) playFor(ticks int) string {
	for run := p.Running(); run.Tick < ticks && !run.Over; {
		p.playWell(1)
	}
	for !strings.HasPrefix(p.title(), "You") && p.title() != "A tie" {
		if p.wait(1); p.title() == "High score" {
			p.choose("DONE")
		}
	}
	p.wait(moment)
	return p.title()
}

func TestAChallengeIsSentLostTiedWonAndAnswered(t *testing.T) {
	t.Parallel()
	const effort = 20 * sim.Second
	ada, hers := atComputer(t, "ADA")
	ada.Play(gameOf("space-attack", "classic"), solo(7), true)
	ada.playWell(effort)
	ada.scoreAndDie()
	score := ada.Running().Score
	ada.toResults()
	ada.choose("SHARE", "COPY LINK")
	ada.untilItSays("on the clipboard")

	bob, his := atComputer(t, "BOB")
	must(t, his.Copy("Try this: "+strings.Replace(hers.clipboard, challenge.NoSite, "https://example.org/play/", 1)))
	bob.choose("RACE", "PASTE A LINK")
	bob.until("Challenge")
	bob.expectWords("ADA CHALLENGES YOU", true)
	bob.expectWords("CLAIMED", true)
	bob.choose("RACE")
	if bob.wait(sim.Second / 2); bob.Running().Tick != 0 {
		t.Error("there was no count-in")
	}
	for _, try := range []struct {
		ticks   int
		verdict string
	}{{0, "You lost"}, {effort, "A tie"}, {3 * effort, "You won"}} {
		if got := bob.playFor(try.ticks); got != try.verdict {
			t.Fatalf("%d against %d: %s", bob.Running().Score, score, got)
		}
		if bob.expectWords("CLAIMED", true); try.verdict != "You won" {
			bob.choose("RETRY")
		}
	}
	bob.choose("ANSWER", "COPY LINK")
	bob.untilItSays("on the clipboard")
	if !strings.HasPrefix(his.clipboard, "https://example.org/play/?") {
		t.Errorf("the answer is %s", his.clipboard)
	}
	ada.Paste(his.clipboard)
	ada.until("Challenge")
	ada.expectWords("BOB ANSWERS", true)
	ada.expectWords("That beats your", true)
}

func TestACardThatIsSavedAndDroppedCanBeWatchedOrRaced(t *testing.T) {
	t.Parallel()
	ada, hers := atComputer(t, "ADA")
	ada.start("asteroids", "classic")
	ada.scoreAndDie()
	ada.toResults()
	ada.choose("SHARE", "SAVE CARD", "SAVE REPLAY")

	bob := newPlayer(t)
	bob.Drop(bytes.NewReader(hers.files[".png"]))
	bob.until("Challenge")
	bob.expectWords("ADA CHALLENGES YOU", true)
	bob.expectWords("VERIFIED", true)
	bob.choose("WATCH")
	bob.expect("Replay")
	bob.choose("BACK", "RACE")
	bob.expectWords("VS ADA", true)

	bob.Drop(bytes.NewReader(hers.files[".replay"]))
	bob.until("Replay")
	ada.Drop(bytes.NewReader(hers.files[".png"]))
	ada.until("Challenge")
	ada.expectWords("RACE YOUR GHOST", true)
}

func TestAGhostOfTheFirstRulesIsRacedUnderThemAndIsNoAssist(t *testing.T) {
	t.Parallel()
	p, ghost := newPlayer(t), friendsRun(firstRules("space-attack", "campaign"), solo(4), 40*sim.Second)
	p.race(ghost)
	if run := p.Running(); run.Game.Rules != 1 || run.Options != ghost.Options() {
		t.Fatalf("the race is under rules %d, with %+v", run.Game.Rules, run.Options)
	}
	verdict := p.playFor(10 * sim.Second)
	lines := profile.Open(p.store, func(error) {}).Scores()
	if verdict != "You lost" || len(lines) != 1 || lines[0].Assisted || lines[0].Foreign || lines[0].Score != p.Running().Score {
		t.Errorf("%s, and the tables hold %+v", verdict, lines)
	}
}

// lead returns what the HUD says of a race.
func (p *player) lead() string {
	p.t.Helper()
	words := p.words()
	for i, w := range words {
		if strings.HasPrefix(w.text, "VS ADA") {
			return words[i+1].text
		}
	}
	p.t.Fatalf("there is no lead in: %s", p.reads())
	return ""
}

func TestRewindPauseAndContinueKeepTheGhost(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.race(friendsRun(gameOf("towers", "classic"), invincible(4), 30*sim.Second))
	leads := map[int]string{}
	for run := p.Running(); run.Tick < 14*sim.Second; p.wait(1) {
		leads[run.Tick] = p.lead()
	}
	same := func(p *player, after string) {
		if tick := p.Running().Tick; p.lead() != leads[tick] || leads[tick] == "0" {
			t.Errorf("after %s, the lead on tick %d is %s, and was %s", after, tick, p.lead(), leads[tick])
		}
	}
	p.hold(50, ebiten.KeyR)
	same(p, "a rewind")
	p.press(ebiten.KeyEscape)
	p.choose("RESUME")
	same(p, "a pause")
	p.press(ebiten.KeyEscape)
	p.choose("SAVE AND LEAVE")

	next := p.another()
	next.race(friendsRun(gameOf("asteroids", "classic"), solo(1), 0)) // whose ghost must not take the other's place
	next.Close()
	next = p.another()
	next.tap(ebiten.KeyArrowRight)
	next.choose("CONTINUE")
	next.wait(moment)
	same(next, "CONTINUE")

	next.Close()
	ghosts, err := p.store.List("ghosts")
	must(t, err)
	for _, name := range ghosts {
		must(t, p.store.Remove(name))
	}
	next = p.another()
	next.tap(ebiten.KeyArrowRight)
	next.choose("CONTINUE")
	next.expectWords("ADA CLAIMS", true)
	next.expectWords("ghost is gone", true)
}

func TestOnlyTheGhostsOfSavedRunsAreKept(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	for seed := range uint64(6) {
		p.race(friendsRun(gameOf("asteroids", "classic"), solo(seed), 0))
		p.wait(2 * sim.Second)
	}
	if ghosts, _ := p.store.List("ghosts"); len(ghosts) != 2 { // the last one's, and that of the run which it replaced
		t.Errorf("there are %v", ghosts)
	}
}

func TestARaceAsksBeforeItReplacesALongRunAndADoubleClickStartsOnlyOne(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.Play(gameOf("asteroids", "classic"), invincible(1), true)
	p.wait(longRun)
	p.Race(friendsRun(gameOf("asteroids", "classic"), solo(2), 0))
	p.until("Challenge")
	p.wait(moment)
	at := p.find("RACE")
	p.click(at)
	p.click(at)
	p.expect("New run")
	p.choose("KEEP BOTH")
	p.expectWords("VS ADA", true)
}

func TestOnesOwnBestIsRacedFromTheMenu(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("asteroids", "classic")
	p.scoreAndDie()
	p.toResults()
	p.choose("MENU", "RACE")
	p.press(ebiten.KeyEnter)
	p.until("Challenge")
	p.expectWords("RACE YOUR GHOST", true)
}

func TestABadLinkOrAMissingClipboardIsNamedAndLosesNothing(t *testing.T) {
	t.Parallel()
	rival := challenge.Of(friendsRun(gameOf("asteroids", "classic"), solo(1), 0).Header, nil)
	link := rival.Link("")
	rival.Run.Rules = 99
	for text, want := range map[string]string{
		link[:len(link)-20]: "cut short", "a shopping list": "not a challenge", rival.Link(""): "newer", strings.Repeat("?", 1<<20): "too long",
	} {
		p := newPlayer(t)
		p.start("towers", "classic")
		p.Paste(text)
		if p.wait(1); len(p.messages()) != 1 || !strings.Contains(p.messages()[0], want) || p.Running() == nil {
			t.Errorf("%.40s: at %q, told %q", text, p.title(), p.messages())
		}
	}

	p, desk := atComputer(t, "ADA")
	desk.broken = errors.New("install xclip")
	p.tick(controls.Devices{Keys: []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyV}})
	p.untilItSays("install xclip")
}

func TestTheScreensOfARaceWorkAndFitWithEachDevice(t *testing.T) {
	t.Parallel()
	eachSetup(t, func(p *player, h hand) {
		audit := p.auditor()
		visit := p.visitor(h, p.until, audit)
		visit("RACE", "Race")
		visit("BACK", "")
		for _, id := range []string{"asteroids", "towers", "space-attack"} {
			game := gameOf(id, "campaign")
			options := sim.Options{Seed: 1, Players: 1, Wave: 1, Tier: 5}
			ghost := friendsRun(game, options, 10*sim.Second)
			rival := challenge.Of(ghost.Header, make([]challenge.Split, 40))
			rival.Run.Name, rival.Score, rival.Answers, rival.Assisted, rival.Endless = "WWW", 888_888_880, 888_888_000, true, true
			p.Paste(rival.Link(""))
			p.until("Challenge")
			p.wait(moment)
			audit()
			visit("RACE", looks.Of(id, game.Mode).Title)
			p.wait(2 * sim.Second)
			audit()
			p.playFor(0)
			audit()
			visit("ANSWER", "Share")
			visit("BACK", "You lost")
			visit("RESULTS", "Results")
			visit("RACE", "Race")
			visit("BACK", "Results")
			visit("MENU", "")
		}
	})
}

func TestAPageThatKnowsOnlyQueriesGetsAChallengesQuery(t *testing.T) {
	t.Parallel()
	var got page
	p := playerAt(t, folder(t), &got)
	p.Play(gameOf("towers", "classic"), sim.Options{Seed: 7, Players: 2, Wave: 1}, true)
	p.until("Results")
	p.choose("SHARE", "COPY LINK", "SAVE REPLAY")
	if !strings.HasPrefix(got.link, "?challenge=AAA&score=0&game=towers&mode=classic&seed=7&players=2&rules=1&") || got.file != "towers-classic-0.replay" {
		t.Errorf("the page got %+v", got)
	}
}
