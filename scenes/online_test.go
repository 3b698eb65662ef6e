package scenes_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/sim"
)

const awkwardName = `<b>'";--`

func TestARunReachesTheBoardAndAFriendRacesAndWatchesIt(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, _ := s.player(folder(t))
	ada.playClassic(7, 10*sim.Second)
	ada.expectWords("To rank online", true)
	if heard := s.requests(); len(heard) > 0 {
		t.Fatalf("before the player agreed, the server heard %q", heard)
	}
	ada.choose("BOARD")
	ada.hears("Nobody is on this board yet")
	ada.choose("JOIN", "NOT NOW")
	if heard := s.requests(); slices.ContainsFunc(heard, func(r string) bool { return !strings.HasPrefix(r, "GET ") }) {
		t.Fatalf("the player declined, and the server heard %q", heard)
	}
	ada.join(awkwardName)
	ada.hears("ONLINE: 1 RANKED")
	ada.expectWords(awkwardName, true)
	ada.choose("BACK")
	ada.hears("Online: number 1 of 1")

	bob, _ := s.player(folder(t))
	bob.openBoard()
	bob.join("Bob")
	bob.hears(awkwardName)
	bob.choose(awkwardName, "WATCH")
	bob.reaches("Replay")
	bob.choose("BACK", awkwardName, "RACE")
	bob.reaches("Challenge")
	bob.expectWords("CLAIMED", false)
	bob.choose("RACE")
	if got := bob.playFor(40 * sim.Second); got != "You won" {
		t.Fatal(got)
	}
	bob.choose("RESULTS")
	bob.hears("Online: number 1 of 2")
	if lines := s.board("space-attack", "classic"); len(lines) != 2 || lines[0].Name != "Bob" || lines[0].Score != bob.scores()[0].Score {
		t.Errorf("the board has %+v", lines)
	}

	ada.playClassic(8, 2*sim.Second)
	ada.hears("Online: as good as number")
}

func TestTodaysDailyHasABoardAndAPastDayIsNotSent(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p, _ := s.member("Ada")
	p.Play(gameOf("asteroids", "daily"), sim.Options{Seed: 20261224, Players: 1, Wave: 1, Tier: 1}, true)
	p.finish(3 * sim.Second)
	p.expectWords("Online", false)
	p.Play(gameOf("asteroids", "daily"), sim.Options{Seed: 20261225, Players: 1, Wave: 1, Tier: 1}, true)
	p.finish(3 * sim.Second)
	p.hears("Online: number 1 of 1")
	p.choose("BOARD")
	p.hears("ONLINE: 1 RANKED")
	p.expectWords("TODAY", true)
	if sent := s.count("POST /api/v1/runs"); sent != 1 {
		t.Errorf("%d runs were sent", sent)
	}
}

func TestRewoundAndTwoPlayerRunsHaveBoardsOfTheirOwnAndAFriendsRunHasNone(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p, _ := s.member("Ada")
	p.Play(gameOf("space-attack", "classic"), solo(1), true)
	p.playWell(5 * sim.Second)
	p.hold(20, ebiten.KeyR)
	p.finish(6 * sim.Second)
	p.hears("Online: number 1 of 1")
	p.Play(gameOf("space-attack", "classic"), sim.Options{Seed: 2, Players: 2, Wave: 1}, true)
	p.finish(5 * sim.Second)
	p.hears("Online: number 1 of 1")

	p.Watch(friendsRun(gameOf("space-attack", "classic"), solo(3), 20*sim.Second))
	p.until("Replay")
	p.wait(10 * sim.Second)
	p.choose("TAKE OVER")
	p.finish(15 * sim.Second)
	p.expectWords("Online", false)
	if lines, sent := s.board("space-attack", "classic"), s.count("POST /api/v1/runs"); len(lines) != 0 || sent != 2 {
		t.Errorf("%d runs were sent, and the plain board has %+v", sent, lines)
	}
}

func TestNoFrameWaitsForAServerAndTheOutboxDeliversAfterARestart(t *testing.T) {
	t.Parallel()
	for name, misbehave := range map[string]http.HandlerFunc{
		"dead":     func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"nonsense": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<html>Welcome to the hotel")) },
		"slow":     silence,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newServer(t)
			p, _ := s.member("Ada")
			s.misbehave(misbehave)
			p.playClassic(1, 3*sim.Second)
			if name == "slow" { // a tick that waited for it would have ended its try
				p.expectWords("being checked", true)
			} else {
				p.hears("Online: to be sent later")
			}
			if p.choose("BOARD"); name != "slow" {
				p.hears("TRY AGAIN")
			}
			p.choose("MY NAME")
			p.hears("One run is waiting")
			if p.choose("MOVE TO ANOTHER DEVICE"); name == "slow" {
				p.choose("CANCEL")
			} else {
				p.hears("That did not work")
			}
			p.choose("BACK", "BACK", "MENU")
			p.expect(menu)
			p.Close()

			s.misbehave(nil)
			p, _ = s.player(p.store)
			p.openBoard()
			p.hears("ONLINE: 1 RANKED")
		})
	}
}

func TestTwoWindowsShareAPlayerAndFileARunOnce(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	other, _ := s.player(folder(t))
	p, _ := s.player(other.store)
	p.openBoard()
	p.join("Ada")
	other.choose("SETTINGS", "ONLINE")
	other.expectWords("You are Ada", true)

	s.misbehave(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	p.playClassic(1, 3*sim.Second)
	p.hears("Online: to be sent later")
	s.misbehave(nil)
	other.choose("BACK", "BACK")
	other.openBoard()
	other.hears("ONLINE: 1 RANKED")
	p.hears("Online: number 1 of 1")
}

func TestAPlayerRenamesMovesAndLeaves(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	old, files := s.member("Ada")
	old.playClassic(1, 3*sim.Second)
	old.hears("Online: number 1 of 1")
	old.choose("MENU", "SETTINGS", "ONLINE", "CHANGE NAME", "ERASE", "ERASE", "ERASE")
	old.Paste("\u3164")
	old.choose("DONE")
	old.hears("That did not work")
	old.choose("ERASE")
	old.write("Lovelace")
	old.choose("DONE")
	old.hears("You are Lovelace")
	old.choose("MOVE TO ANOTHER DEVICE")
	old.hears("YOUR CODE")
	words := old.words()
	code := words[slices.IndexFunc(words, func(w word) bool { return regexp.MustCompile(`^[A-Z0-9]+-[-A-Z0-9]+$`).MatchString(w.text) })].text

	identity, err := client.Identity(old.store, s.URL)
	must(t, err)
	old.choose("DONE", "BACK", "BACK", "LOGBOOK", "EXPORT")
	for kind, file := range files.files {
		if fresh, _ := s.player(folder(t)); strings.Contains(string(file), identity.Token) || fresh.joinsBy(file) {
			t.Errorf("the %s file holds the token", kind)
		}
	}

	moved, _ := s.player(folder(t))
	moved.choose("SETTINGS", "ONLINE", "I HAVE A CODE")
	moved.write(strings.ToLower(code))
	moved.press(ebiten.KeyEnter)
	moved.hears("You are Lovelace")
	old.playClassic(2, 3*sim.Second)
	old.hears("no longer knows this device")
	if lines := s.board("space-attack", "classic"); len(files.files) != 1 || len(lines) != 1 || lines[0].Name != "Lovelace" {
		t.Errorf("after %d exports, the board has %+v", len(files.files), lines)
	}

	moved.choose("LEAVE")
	moved.press(ebiten.KeyEnter) // which stays
	moved.expectWords("You are Lovelace", true)
	moved.choose("LEAVE", "LEAVE")
	moved.hears("You have not joined")
	if lines := s.board("space-attack", "classic"); len(lines) != 0 {
		t.Errorf("the board still has %+v", lines)
	}
}

// joinsBy reports whether a file makes the player someone on their server.
func (p *player) joinsBy(file []byte) bool {
	p.Drop(strings.NewReader(string(file)))
	p.wait(moment)
	kept, _ := p.store.Read("online.json", 1<<20)
	return len(kept) > 0
}

func TestALinkTurnsShortWhileItsRunIsBeingShared(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, computer := s.member("Ada")
	release := s.stall()
	ada.playClassic(1, 3*sim.Second)
	ada.choose("SHARE")
	isShort := func() bool {
		_, _, short := api.ParseShortLink(ada.copies(computer, "COPY LINK"))
		return short
	}
	if isShort() {
		t.Error("the link is short before the server has the run")
	}
	release()
	ada.waitsUntil("a short link", isShort)
}

func TestAShortLinkToAnotherServerAsksAndCarriesNoToken(t *testing.T) {
	t.Parallel()
	hers, his := newServer(t), newServer(t)
	ada, computer := hers.member("Ada")
	ada.playClassic(1, 3*sim.Second)
	ada.hears("Online: number 1 of 1")
	ada.choose("SHARE", "COPY LINK")
	ada.hears("on the clipboard")
	link, _ := computer.Paste()
	if server, _, ok := api.ParseShortLink(link); !ok || server != hers.URL {
		t.Fatalf("the link is %s", link)
	}

	bob, _ := his.member("Bob")
	before := len(hers.requests())
	bob.Paste("Beat this: " + link)
	bob.hears("ANOTHER SERVER")
	if len(hers.requests()) != before {
		t.Error("the server was called before the player was asked")
	}
	bob.choose("JUST THIS RUN")
	bob.reaches("Challenge")
	bob.expectWords("ADA CHALLENGES YOU", true)
	if heard := hers.requests()[before:]; len(heard) == 0 || strings.Contains(strings.Join(heard, ""), "Bearer") || bob.settings().Server != "" {
		t.Errorf("her server heard %q, and his setting is %q", heard, bob.settings().Server)
	}

	bob.Paste(link)
	bob.choose("USE IT")
	bob.reaches("Challenge")
	bob.choose("BACK", "SETTINGS", "ONLINE")
	if bob.expectWords("You have not joined", true); bob.settings().Server != hers.URL {
		t.Errorf("his setting is %q", bob.settings().Server)
	}
}

func TestAReplayIsNotSharedWhileTheServerIsGettingIt(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p, computer := s.member("Ada")
	release := s.stall()
	p.playClassic(1, 3*sim.Second)
	p.choose("SHARE", "SAVE REPLAY")
	if p.expectWords("The server gets it first", true); len(computer.files) > 0 {
		t.Error("it was saved")
	}
	release()
	p.waitsUntil("the run is sent", func() bool { return !p.says("The server gets it first") })
	if p.choose("SAVE REPLAY"); len(computer.files) != 1 {
		t.Error("it was not saved")
	}
}

func TestAServerIsChosenInTheSettings(t *testing.T) {
	t.Parallel()
	s, p := newServer(t), newPlayer(t)
	p.playClassic(1, 3*sim.Second)
	p.expectWords("nline", false)
	p.choose("MENU", "SCORES", "ONLINE")
	p.expectWords("No server is set", true)
	p.choose("CHOOSE THE SERVER")
	p.write("ftp://x")
	p.choose("DONE")
	p.expectWords("want an address", true)
	p.choose("CANCEL", "CHOOSE THE SERVER")
	p.Paste(" " + s.URL + "/\n")
	p.choose("DONE")
	p.join("Ada")
	p.waitsUntil("the earlier run is filed", func() bool { return len(s.board("space-attack", "classic")) == 1 })
	p.Close()
	p = p.another()
	p.choose("SETTINGS", "ONLINE")
	p.expectWords("You are Ada", true)
}

func TestTheScreensOfAServerWorkAndFitWithEachDevice(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.crowd(60)
	eachSetup(t, func(p *player, h hand) {
		audit := p.auditor()
		visit := p.visitor(h, p.reaches, audit)
		must(p.t, p.Visit(s.URL, ""))
		visit("USE IT", "")
		p.Play(gameOf("space-attack", "classic"), solo(uint64(p.screen.Safe.W+p.screen.Finger)+uint64(len(h.name))<<16), true)
		p.finish(2 * sim.Second)
		visit("BOARD", "Board")
		p.hears("ONLINE: ")
		visit("JOIN", "Question")
		visit("AGREE", "Typing")
		key := len(p.Menu().Items) / 2
		name := strings.Repeat(p.Menu().Items[key].Label, api.NameLength)
		for range api.NameLength {
			h.choose(p, key)
			p.wait(moment)
		}
		p.examine()
		visit("DONE", "Board")
		p.hears(name)
		p.examine()
		visit("THE TOP", "Board")
		p.waitsUntil("the top comes", func() bool { return p.means(p.Menu().Items[len(p.Menu().Items)-1].Label, "MORE") })
		shown := len(p.Menu().Items)
		visit("MORE", "Board")
		p.waitsUntil("more comes", func() bool { return len(p.Menu().Items) > shown })
		h.choose(p, shown)
		p.examine()
		visit("WATCH", "Replay")
		visit("BACK", "Board")
		visit("MY NAME", "Online")
		p.examineEachItem()
		visit("CHOOSE THE SERVER", "Typing")
		visit("CANCEL", "Online")
		visit("MOVE TO ANOTHER DEVICE", "Question")
		visit("DONE", "Online")
		visit("LEAVE", "Question")
		visit("STAY", "Online")
		visit("BACK", "Board")
		visit("BACK", "Results")
	})
}

// waitsUntil plays ticks in real time, for what a server does.
func (p *player) waitsUntil(what string, done func() bool) {
	p.t.Helper()
	for began := time.Now(); !done(); time.Sleep(10 * time.Millisecond) {
		if p.wait(1); time.Since(began) > 2*time.Minute {
			p.t.Fatalf("gave up waiting until %s; %q says %s", what, p.title(), p.reads())
		}
	}
}

func (p *player) hears(text string) {
	p.t.Helper()
	p.waitsUntil("it says "+text, func() bool { return p.says(text) })
}

func (p *player) reaches(title string) {
	p.t.Helper()
	p.waitsUntil("the title is "+title, func() bool { return p.title() == title })
}

func (p *player) join(name string) {
	p.t.Helper()
	p.choose("JOIN", "AGREE")
	p.write(name)
	p.choose("DONE")
	p.waitsUntil("they have joined", func() bool { return p.title() == "Board" || p.title() == "Online" })
}

// finish plays the run in hand well until a tick, gives up, and goes on to its results.
func (p *player) finish(tick int) {
	for run := p.Running(); run.Tick < tick && !run.Over; {
		p.playWell(1)
	}
	p.scoreAndDie()
	p.toResults()
}

func (p *player) playClassic(seed uint64, ticks int) {
	p.Play(gameOf("space-attack", "classic"), solo(seed), true)
	p.finish(ticks)
}

// openBoard goes from the menu to that of playClassic.
func (p *player) openBoard() {
	p.t.Helper()
	p.choose("SCORES", "ONLINE")
	for !p.says("SPACE ATTACK") || !p.says("CLASSIC") {
		p.Menu().Items[0].Step(1)
		p.wait(1)
	}
}

func TestAnAddressCanBePastedOverAPausedRun(t *testing.T) {
	t.Parallel()
	p, c := atComputer(t, "ADA")
	must(t, c.Copy("arcade.example"))
	p.start("towers", "classic")
	p.wait(moment)
	p.press(ebiten.KeyEscape)
	p.choose("SETTINGS", "ONLINE", "CHOOSE THE SERVER")
	p.hold(1, ebiten.KeyControlLeft, ebiten.KeyV)
	p.waitsUntil("the address", func() bool { return p.says("arcade.example") })
}
