package scenes_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes/internal/route"
)

// party is some players of one server, whose clock follows the run that the first is shown.
type party struct {
	*server
	players []*player
	// hands, if set, gives the keys that a player holds on their next tick.
	hands func(seat int, p *player) []ebiten.Key
}

func (y *party) tick() {
	for seat, p := range y.players {
		var keys []ebiten.Key
		before := -1
		if run := p.Running(); run != nil && y.hands != nil {
			keys = y.hands(seat, p)
		}
		if run := p.Running(); run != nil {
			before = run.Tick
		}
		p.hold(1, keys...)
		if run := p.Running(); seat == 0 && run != nil && before >= 0 && run.Tick > before {
			y.pass(time.Duration(run.Tick-before) * time.Second / sim.Second)
		} else if seat == 0 {
			time.Sleep(200 * time.Microsecond) // it is waiting for the network
		}
	}
}

func (y *party) until(what string, done func() bool) {
	y.t.Helper()
	for began := time.Now(); !done(); y.tick() {
		if time.Since(began) > 2*time.Minute {
			y.t.Fatalf("gave up waiting for %s; the first is at %q: %s", what, y.players[0].title(), y.players[0].reads())
		}
	}
}

func (y *party) play(ticks int) {
	y.t.Helper()
	y.until("a run", func() bool { return y.players[0].Running() != nil })
	end := y.players[0].Running().Tick + ticks
	y.until("more ticks", func() bool { return y.players[0].Running().Tick >= end })
}

// botHands plays each seat as the bot would, on the first player's keys.
func botHands(seat int, p *player) []ebiten.Key {
	return keysFor(sim.Input{p.Running().Game.Bot(p.Running().World, min(seat+1, p.Running().Options.Players))})
}

// toResults stands still until everyone's run is over, and signs for each.
func (y *party) toResults() {
	y.t.Helper()
	y.hands = nil
	y.until("game over", func() bool { return !y.anyone(func(p *player) bool { return !p.Running().Over }) })
	for _, p := range y.players {
		p.toResults()
	}
}

func (y *party) anyone(is func(*player) bool) bool {
	for _, p := range y.players {
		if is(p) {
			return true
		}
	}
	return false
}

func (p *player) copies(c *computer, label string) (link string) {
	p.t.Helper()
	must(p.t, c.Copy(""))
	p.choose(label)
	p.waitsUntil("a link on the clipboard", func() bool {
		link, _ = c.Paste()
		return link != ""
	})
	return link
}

// together returns a host and a guest in the lobby of a room, and its link.
func (s *server) together(game sim.Game, host, guest *player, hosts *computer) (*party, string) {
	host.Go(route.PlayOnline{Game: game})
	host.choose("HOST A ROOM")
	host.reaches("Room")
	link := host.copies(hosts, "COPY LINK")
	guest.Paste("Play with me: " + link)
	guest.reaches("Room")
	host.hears("is in the room")
	return &party{server: s, players: []*player{host, guest}, hands: botHands}, link
}

func (y *party) ready() {
	for _, p := range y.players {
		p.choose("READY")
	}
	y.until("the run", func() bool { return !y.anyone(func(p *player) bool { return p.Running() == nil }) })
}

// playing returns two members in a run, and the room's link.
func playing(t *testing.T, id, mode string) (y *party, ada, bob *player, link string) {
	s := newServer(t)
	ada, hosts := s.member("Ada")
	bob, _ = s.member("Bob")
	y, link = s.together(gameOf(id, mode), ada, bob, hosts)
	y.ready()
	return y, ada, bob, link
}

func (s *server) witnessed(game, mode string, players int) []api.Entry {
	page, err := s.direct.Board(s.t.Context(), api.Query{Board: api.Board{Game: game, Mode: mode, Players: players, Tier: 1}, Witnessed: true})
	must(s.t, err)
	return page.Entries
}

func (p *player) saves(game string) []*profile.Slot {
	p.Settle()
	return profile.Open(p.store, func(err error) { p.t.Error(err) }).SavedRuns(game)
}

// crash returns the player as they are once their program has been killed and started again.
func (s *server) crash(p *player) *player {
	p.Settle()
	p.Unplug()
	again, _ := s.player(p.store)
	return again
}

func TestTwoFriendsPlayByALinkAndAGuestWithNoNameCanTakeOneAfterwards(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, hosts := s.member("Ada")
	bob, _ := s.player(folder(t))
	y, _ := s.together(gameOf("space-attack", "classic"), ada, bob, hosts)
	bob.expectWords("Ada", true)
	y.ready()
	y.play(10 * sim.Second)
	y.toResults()
	bob.expectWords("REWIND", false)
	if a, b := ada.scores()[0], bob.scores()[0]; a.Replay != b.Replay || a.Players != 2 || a.Assisted {
		t.Fatalf("one has %+v, and the other %+v", a, b)
	}
	ada.hears("Online: number 1 of 1 ★")
	bob.choose("BOARD")
	bob.join("Bob")
	bob.hears("ONLINE: 2 RANKED")
	bob.expectWords("★", true)
	if lines := s.witnessed("space-attack", "classic", 2); len(lines) != 2 {
		t.Errorf("the witnessed board has %+v", lines)
	}

	first := ada.Running().Options.Seed
	ada.choose("PLAY AGAIN")
	bob.choose("BACK")
	bob.hears("Ada is ready for another run")
	bob.choose("PLAY AGAIN")
	y.play(sim.Second)
	if seed := ada.Running().Options.Seed; seed == first || seed != bob.Running().Options.Seed {
		t.Errorf("the seeds are %d and %d, after %d", seed, bob.Running().Options.Seed, first)
	}
	for _, message := range bob.messages() {
		if strings.Contains(message, "refused") {
			t.Error(message)
		}
	}
}

func TestEitherPausesBothAndASecondTabTakesNoSeat(t *testing.T) {
	t.Parallel()
	y, ada, bob, link := playing(t, "asteroids", "classic")
	y.play(4 * sim.Second)
	y.hands = nil // or fire would choose RESUME
	bob.tap(ebiten.KeyEscape)
	y.until("the news", func() bool { return ada.says("Bob has paused") })
	stood := ada.Running().Tick
	ada.hold(2*sim.Second, ebiten.KeyR)
	if got := ada.Running().Tick; got != stood {
		t.Errorf("the run went from tick %d to %d", stood, got)
	}
	tab, _ := y.player(bob.store)
	tab.Paste(link)
	tab.hears("the room is full")
	bob.expectWords("RESTART", false)
	bob.choose("RESUME")
	y.play(2 * sim.Second)
	y.toResults()
	ada.waitsUntil("both lines", func() bool { return len(y.witnessed("asteroids", "classic", 2)) == 2 })
}

func TestAPlayerWhoseProgramDiesComesBackAndKeepsOneSave(t *testing.T) {
	t.Parallel()
	y, ada, bob, _ := playing(t, "space-attack", "classic")
	y.play(8 * sim.Second)
	bob = y.crash(bob)
	y.players[1] = bob
	bob.hears("You are back in your room")
	y.play(5 * sim.Second)
	if saves := bob.saves("space-attack"); len(saves) != 1 || saves[0].Run.Result.Tick < 9*sim.Second {
		t.Errorf("there are %d saves", len(saves))
	}
	y.toResults()
	ada.waitsUntil("both lines", func() bool { return len(y.witnessed("space-attack", "classic", 2)) == 2 })
	if saves := bob.saves("space-attack"); len(saves) != 0 {
		t.Errorf("%d saves are left", len(saves))
	}
}

func TestOneWhoIsLeftGoesOnWithTheBotOrKeepsTheRun(t *testing.T) {
	t.Parallel()
	y, ada, bob, _ := playing(t, "space-attack", "classic")
	y.play(5 * sim.Second)
	bob.Unplug()
	y.players = y.players[:1]
	y.until("the news", func() bool { return ada.says("Bob has dropped out, and has 60 s") })
	y.pass(61 * time.Second)
	ada.reaches("Run stopped")
	ada.expectWords("Bob has not come back", true)
	stood := ada.saves("space-attack")[0].Run.Result.Tick
	ada.wait(sim.Second)
	ada.choose("GO ON WITH THE BOT")
	ada.wait(10 * sim.Second)
	ada.tap(ebiten.KeyEscape)
	r := ada.saves("space-attack")[0].Run
	var pressed sim.Input
	for _, input := range r.Inputs[stood:] {
		pressed = sim.Input{pressed[0] | input[0], pressed[1] | input[1]}
	}
	if _, err := r.Verify(ada.Running().Game); err != nil || !r.Bot || pressed[0] != 0 || !pressed[1].Has(sim.Fire) {
		t.Errorf("the run went on with %06b, as %+v: %v", pressed, r.Marks, err)
	}
}

func TestLeavingTellsTheFriendAndSparesALongSavedRun(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, hosts := s.member("Ada")
	bob, _ := s.member("Bob")
	ada.Play(gameOf("towers", "classic"), invincible(1), true)
	ada.wait(longRun)
	ada.press(ebiten.KeyEscape)
	ada.choose("SAVE AND LEAVE")
	y, _ := s.together(gameOf("towers", "classic"), ada, bob, hosts)
	y.ready()
	y.play(4 * sim.Second)
	bob.press(ebiten.KeyEscape)
	bob.choose("SAVE AND LEAVE")
	bob.wait(1)
	ada.reaches("Run stopped")
	ada.wait(sim.Second)
	ada.choose("BACK TO THE ROOM")
	ada.expectWords("Send a friend the link", true)
	if a, b := len(ada.saves("towers")), len(bob.saves("towers")); a != 2 || b != 1 {
		t.Errorf("they have %d and %d saves", a, b)
	}
	bob.choose("CONTINUE")
	bob.expect("TOWERS")
}

func TestEachTakesTheirOwnCardsWithAPointerAndOnlyThose(t *testing.T) {
	t.Parallel()
	y, _, _, _ := playing(t, "asteroids", "campaign")
	choice := func(p *player) *campaign.ChoiceData { return campaign.Choice.First(p.Running().World) }
	y.until("a pick for both", func() bool { return !y.anyone(func(p *player) bool { return choice(p) == nil }) })
	y.hands = nil
	y.until("the guard to open", func() bool {
		return !y.anyone(func(p *player) bool { return !choice(p).Armed() || p.Running().Tick < p.pick().Opened+sim.Second })
	})
	chooser, other := y.players[choice(y.players[0]).Chooser-1], y.players[2-choice(y.players[0]).Chooser]
	other.expectWords("Their turn to choose", true)
	cards := choice(chooser).Cards
	other.click(other.card(0))
	chooser.click(chooser.card(2))
	y.until("a card to be taken", func() bool { return other.pick() != nil && other.pick().Taken != 0 })
	if got := other.pick().Cursor; got != 2 {
		t.Errorf("card %d of %+v was taken", got, cards)
	}
}

func TestACorrectedShipGlides(t *testing.T) {
	t.Parallel()
	y, ada, bob, _ := playing(t, "space-attack", "classic")
	y.play(2 * sim.Second)
	bobsShip := func() (at geom.Vec) {
		for e, body := range c.Collider.Each(ada.Running().World) {
			if body.Layer == c.LayerPlayer && c.Player.Value(e) == 2 {
				at = c.Position.Value(e)
			}
		}
		return at
	}
	// Bob's buttons come ten ticks at a time, and each time he has turned round.
	fastest, furthest := 0.0, 0.0
	for burst := range 16 {
		for range 10 {
			before, tick := bobsShip(), ada.Running().Tick
			ada.wait(1)
			if after := bobsShip(); before != (geom.Vec{}) && after != (geom.Vec{}) {
				fastest = max(fastest, after.Sub(before).Len()/float64(max(ada.Running().Tick-tick, 1)))
			}
		}
		bob.hold(10, keysOfButtons[0][burst%2])
		y.pass(time.Second / 6)
		time.Sleep(20 * time.Millisecond)
		furthest = max(furthest, float64(ada.Rollbacks()))
	}
	if t.Logf("it moved at most %.1f px in a tick, over %v rollbacks", fastest, furthest); furthest < 5 || fastest > 16 {
		t.Error("want at least 5 rollbacks, and at most 16 px")
	}
}

func TestAWitnessedRunWaitsForNoNetworkAndLosesOnlyItsMarkToARewind(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p, _ := s.member("Ada")
	y := &party{server: s, players: []*player{p}, hands: botHands}
	p.Go(route.PlayOnline{Game: gameOf("space-attack", "classic")})
	p.choose("WITNESSED RUN")
	y.play(5 * sim.Second)
	p.expectWords("WITNESSED", true)
	before := p.Running().Tick
	if p.hold(1, ebiten.KeyA); p.Running().Tick != before+1 || p.Running().Input[0] != sim.Left {
		t.Error("a key did not act on the tick of its press")
	}
	p.press(ebiten.KeyEscape)
	p.choose("RESTART")
	p.reaches("SPACE ATTACK")
	y.play(8 * sim.Second)
	if saves := p.saves("space-attack"); len(saves) != 1 {
		t.Errorf("there are %d saves", len(saves))
	}
	y.toResults()
	p.hears("Online: number 1 of 1 ★")

	p.choose("PLAY AGAIN")
	p.reaches("SPACE ATTACK")
	y.hands = botHands
	y.play(8 * sim.Second)
	p.hold(30, ebiten.KeyR)
	p.hears("no longer witnessed")
	p.finish(3 * sim.Second)
	p.hears("Online: number 1 of 1")
	p.expectWords("★", false)
}

func TestAPublicRunIsListedAndASpectatorKeepsNothingOfIt(t *testing.T) {
	t.Parallel()
	y, ada, bob, _ := playing(t, "asteroids", "classic")
	y.play(10 * sim.Second)
	eve, _ := y.player(folder(t))
	eve.choose("PLAY ONLINE", "WATCH")
	eve.hears("Nobody is playing in public")
	for _, p := range y.players {
		p.List()
		p.wait(1)
	}
	eve.hears("Ada + Bob")
	eve.choose("Ada + Bob")
	eve.reaches("Watching")
	y.players = append(y.players, eve)
	y.until("the spectator to be counted", func() bool { return bob.says("1 WATCHING") })
	y.hands = nil
	y.until("the end", func() bool { return eve.Running().Over && ada.Running().Over })
	eve.expectWords("The run has ended", true)
	if got, want := eve.Running().Score, ada.Running().Score; got != want || len(eve.scores()) > 0 || len(eve.saves("asteroids")) > 0 {
		t.Errorf("the spectator saw %d points of %d, and has %v", got, want, eve.scores())
	}
	eve.reaches("Room")
}

func TestALinkToAnotherServersRoomAsksFirstAndSendsNoToken(t *testing.T) {
	t.Parallel()
	home, away := newServer(t), newServer(t)
	ada, hosts := away.player(new(storage.Memory))
	ada.choose("PLAY ONLINE", "HOST A ROOM")
	ada.reaches("Room")
	link := ada.copies(hosts, "COPY LINK")
	bob, _ := home.member("Bob")
	heard := len(away.requests())
	bob.Paste(link)
	if bob.reaches("Question"); len(away.requests()) > heard {
		t.Fatal("the other server was called before the player agreed")
	}
	bob.choose("JUST THIS ROOM")
	bob.reaches("Room")
	for _, request := range away.requests() {
		if strings.Contains(request, "Bearer") {
			t.Error(request)
		}
	}
	bob.Paste(link[:len(link)-2])
	bob.hears("eight letters")
}

func TestASpectatorsScreensWorkAndFitWithEachDevice(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	host, hosts := s.member("WWWWWWWWWWWW")
	guest, _ := s.member("MMMMMMMMMMMM")
	y, _ := s.together(gameOf("asteroids", "campaign"), host, guest, hosts)
	y.ready()
	y.play(4 * sim.Second)
	for _, p := range y.players {
		p.List()
		p.wait(1)
	}
	eachSetup(t, func(p *player, h hand) {
		must(p.t, p.Visit(s.URL, ""))
		visit := p.visitor(h, p.reaches, func() {})
		visit("USE IT", "")
		visit("PLAY ONLINE", "Play online")
		visit("WATCH", "Live runs")
		p.hears("WWWWWWWWWWWW + MMMMMMMMMMMM")
		p.examine()
		h.choose(p, len(p.Menu().Items)-1)
		p.reaches("Watching")
		p.examine()
		visit("LEAVE", "")
	})
}

func TestTheScreensOfRoomsWorkAndFitWithEachDevice(t *testing.T) {
	t.Parallel()
	eachSetup(t, func(p *player, h hand) {
		s := newServer(p.t.(*testing.T))
		friend, _ := s.member("WWWWWWWWWWWW")
		must(t, p.Visit(s.URL, ""))
		look := p.auditor()
		visit := p.visitor(h, p.reaches, look)
		visit("USE IT", "")
		visit("CAMPAIGN", "Pilots")
		visit("BACK", "")
		visit("PLAY ONLINE", "Play online")
		p.examineEachItem()
		visit("JOIN A ROOM", "Typing")
		visit("CANCEL", "Play online")
		visit("WATCH", "Live runs")
		visit("BACK", "Play online")
		visit("HOST A ROOM", "Room")
		_, code, _ := strings.Cut(p.reads(), "ROOM ")
		friend.choose("PLAY ONLINE", "JOIN A ROOM")
		friend.write(strings.ToLower(code[:9]))
		friend.choose("DONE")
		friend.reaches("Room")
		friend.choose("READY")
		p.hears("WWWWWWWWWWWW")
		p.examine()
		y := &party{server: s, players: []*player{p, friend}}
		visit("READY", "ASTEROIDS")
		y.play(sim.Second)
		look()
		h.pause(p)
		p.wait(moment)
		look()
		visit("RESUME", "ASTEROIDS")
		friend.Close()
		p.reaches("Run stopped")
		p.wait(sim.Second)
		look()
		visit("BACK TO THE ROOM", "Room")
		visit("LEAVE", "")
	})
}
