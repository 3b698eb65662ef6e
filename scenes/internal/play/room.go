package play

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// shared is what a run in a room has besides.
type shared struct {
	visit *client.Visit
	match *room.Match
	// Only a run with a friend has these.
	picture  *session.Picture
	smoother smoother
	friend   string // their name, which the room forgets as they leave
	moved    bool   // the picture has, on the last tick that was due
	held     int    // ticks for which the run has stood still, through no wish of this player's
	tagged   int    // ticks for which the players still wear their names
}

// patience is how long a player waits for their friend before the bot is offered.
const patience = 60 * sim.Second

// NewInRoom returns the screen of a room's run, which must be at tick 0.
func NewInRoom(k *kit.Kit, nav route.Navigator, prefs Preferences, profiler Profiler, run *keeper.Run, visit *client.Visit) *Screen {
	m := visit.Match()
	m.Begin(run.Session)
	m.Confirm = run.Confirm
	p := &Screen{k: k, nav: nav, prefs: prefs, profiler: profiler, run: run, shown: run.Run, room: &shared{visit: visit, match: m}, witnessed: !m.Predicts()}
	if m.Predicts() {
		p.apart, p.seat = true, visit.Seat
		p.room.picture = session.NewPicture(m.Rollback, session.Caution{Weighty: weighty, Waits: p.waits})
		p.shown = p.room.picture.Run
		p.room.picture.Corrected = func() { p.room.smoother.correct(p.shown.World) }
	}
	p.open()
	if p.apart {
		p.stage.Prompt = p.promptOwn
	} else {
		p.k.Sound("start")
	}
	return p
}

// weighty reports a world that is shown only once it is certain: at its end, at its win, and with cards on the table.
func weighty(w *sim.World) bool { return w.Over || w.Won && !w.Endless || c.Pick.Count(w) > 0 }

// waits reports news that would be worse false than late. A guess of the friend's moves can easily kill them.
func (p *Screen) waits(e sim.Event) bool {
	switch e.Name {
	case c.EventWave, c.EventCleared, c.EventBonus, c.EventExtraLife, c.EventBossPhase, c.EventBossDeath:
		return true
	}
	return e.Name == c.EventDeath && e.Player != p.seat+1
}

// Visit returns the stay in the room that the run is in, or nil.
func (p *Screen) Visit() *client.Visit {
	if p.room == nil {
		return nil
	}
	return p.room.visit
}

// together reports whether the run is being played with a friend elsewhere.
func (p *Screen) together() bool { return p.room != nil && p.room.picture != nil }

// promptOwn names no key for the other seat, whose keys are not here.
func (p *Screen) promptOwn(buttons sim.Buttons, player int) string {
	if !p.ownsSeat(max(player-1, 0)) {
		return ""
	}
	return p.k.Input.Prompt(buttons, 0)
}

// stepWitnessed plays a lone seat's tick, which is confirmed as it is pressed.
func (p *Screen) stepWitnessed(input sim.Input) []sim.Event {
	p.room.match.Tick(func() (sim.Buttons, bool) { return input[0], true })
	return p.run.Run.Events()
}

// followWitness goes on without the room once the run can no longer have its mark.
func (p *Screen) followWitness() {
	r := p.room
	if r == nil || p.together() || p.run.Run.Over {
		return
	}
	if p.rewinding() || p.prefs.Settings().Speed < 100 || r.match.Done() || r.match.End != "" {
		if r.match.Witnessed || r.match.End != "" {
			p.k.Notices.Notify(p.k.Say("room.unwitnessed"))
		}
		p.leaveRoom()
	}
}

func (p *Screen) leaveRoom() {
	if p.room != nil {
		p.room.visit.Leave()
		p.room = nil
	}
}

// playTogether is a tick of the screen while there is a friend.
func (p *Screen) playTogether() {
	r, before, count := p.room, p.run.Run.Score, p.room.match.Count
	if r.visit.Friend().Taken {
		r.friend = p.k.SeatName(r.visit.State, 1-p.seat)
	}
	p.restClicks()
	p.point()
	pressed := false
	due := r.match.Tick(func() (sim.Buttons, bool) {
		pressed = true
		return p.buttons()[p.seat], true
	})
	if p.followHold(count); !due && !pressed && r.held+r.match.Count > 0 {
		p.k.Input.Discard()
	}
	_, behind := r.match.CatchingUp()
	if behind || !due && r.held+r.match.Count == 0 && !r.match.Done() { // it is easing off, or has nothing to show
		p.k.Audio.Loop(p.stage.Loops...)
		return
	}
	events, moved := r.picture.Update(r.match.Done())
	p.touchUp()
	if r.moved = moved; moved || len(events) > 0 {
		p.show(events, before)
		p.k.Audio.Loop(p.stage.Loops...)
	}
	if r.match.Done() && !moved && !p.run.Run.Over {
		p.run.Save()
		p.nav.Push(&parting{k: p.k, nav: p.nav, game: p})
	}
}

// followHold counts the time for which the run stands still, and sounds its count-in.
func (p *Screen) followHold(countBefore int) {
	r := p.room
	if r.held++; !r.visit.Held() && r.match.Stall == 0 {
		r.held = 0
	}
	if r.tagged = max(r.tagged-1, 0); r.match.Count > 0 {
		r.tagged = controlsTime
		p.stage.DropBanner()
	}
	switch {
	case r.match.Count >= countBefore:
	case countBefore%countInBeat == 0:
		p.k.Sound("count-in")
	case r.match.Count == 0:
		p.k.Sound("count-go")
	}
}

// touchUp gives the picture the confirmed score and lives, and eases what a correction has moved.
func (p *Screen) touchUp() {
	if confirmed := p.run.Run; confirmed.Tick < p.shown.Tick {
		p.shown.Score, p.shown.Lives = confirmed.Score, confirmed.Lives
	}
	p.room.smoother.apply(p.shown.World)
}

// goOnWithBot leaves the room, and gives the friend's seat to the game's own bot.
func (p *Screen) goOnWithBot() {
	p.run.Save() // while its progress is still the player's own
	p.leaveRoom()
	p.run.Replay.Bot, p.shown, p.stage.World = true, p.run.Run, p.run.Run.World
	p.stage.Reset()
	p.startCount()
	p.k.Input.Forget()
	p.nav.Pop()
}

// botsButtons leaves to the player any pick that either seat could make.
func (p *Screen) botsButtons() sim.Buttons {
	if p.choosing() && p.choice() == nil {
		return 0
	}
	return p.run.Run.Game.Bot(p.world(), 2-p.seat)
}

// tellPaused tells the room, if there is one.
func (p *Screen) tellPaused(paused bool) {
	if p.room != nil {
		p.room.visit.Choose(func(c *room.Choice) { c.Paused = paused })
	}
}
