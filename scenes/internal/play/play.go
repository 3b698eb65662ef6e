// Package play is a run in the players' hands, and its pause menu. It serves every
// game; package looks has all that differs.
package play

import (
	"slices"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/looks"
)

// Preferences are the settings in use, which also hold the hints that have been learnt.
type Preferences interface {
	Settings() profile.Settings
	Change(func(*profile.Settings))
}

// Profiler times the systems of a tick.
type Profiler interface{ Watch() func(system string) }

// Screen is the run.
type Screen struct {
	k        *kit.Kit
	nav      route.Navigator
	prefs    Preferences
	profiler Profiler

	run   *keeper.Run
	shown *sim.Run // the same, or with a friend elsewhere its picture
	stage *looks.Stage
	words *words.Catalogue // that the stage is in
	race  *race.Race       // nil if it has no rival
	room  *shared          // nil unless it is in one
	// apart says that only one seat of two is played here. The other is a friend's, or after they have gone the bot's.
	apart     bool
	seat      int  // from 0
	witnessed bool // it began in a room of one seat

	due      int // of the next tick, in percent; it fills at the game's speed
	rewind   int // ticks for which rewind has been held
	unwind   int // ticks to go back by without its being held
	countIn  int // ticks until the run goes on
	afterEnd int // ticks since game over
	medals   int // how many of the run's have been announced
	opened   int // likewise, of the pilots and tiers that it has opened
	picking  picking
	coach    coach
	laid     deck // see [Screen.deck]
}

const (
	countInBeat = 20
	endingTime  = 150            // from game over to the results
	victoryTime = 6 * sim.Second // likewise, with time for the fireworks and the last words
)

// New returns the screen of a run. One that is resumed or raced begins with a count-in. against may be nil.
func New(k *kit.Kit, nav route.Navigator, prefs Preferences, profiler Profiler, run *keeper.Run, against *race.Race) *Screen {
	p := &Screen{k: k, nav: nav, prefs: prefs, profiler: profiler, run: run, shown: run.Run, race: against}
	p.open()
	p.stage.Race(against.Shown())
	p.followRace()
	if run.Resumed || against != nil {
		p.startCount()
	} else {
		p.k.Sound("start")
	}
	return p
}

func (p *Screen) open() {
	p.words, p.stage = p.k.Words, p.k.NewStage(p.shown, p.run.Best())
	p.coach = p.newCoach()
	p.k.Input.Forget()
}

// Running returns the run as it is shown, which is only to be read, and its stage.
func (p *Screen) Running() (*sim.Run, *looks.Stage) { return p.shown, p.stage }

func (p *Screen) world() *sim.World { return p.shown.World }

// ahead returns the world that the next buttons will act on.
func (p *Screen) ahead() *sim.World {
	if p.together() {
		return p.room.match.Ahead().World
	}
	return p.world()
}

// hands returns how many players are at these controls.
func (p *Screen) hands() int {
	if p.apart {
		return 1
	}
	return p.world().Options.Players
}

// ownsSeat reports whether a seat, from 0, is played at these controls.
func (p *Screen) ownsSeat(seat int) bool { return !p.apart || seat == p.seat }

// buttons takes those of the run's next tick from the controls.
func (p *Screen) buttons() sim.Input {
	input := p.k.Input.Take(p.hands(), p.assist(p.prefs.Settings()))
	if p.seat == 1 {
		input = sim.Input{1: input[0]}
	}
	if input = p.pickWith(p.steer(input)); p.apart && p.room == nil {
		input[1-p.seat] = p.botsButtons()
	}
	return input
}

func (p *Screen) Title() string { return p.stage.Look.Title }

// LayOut takes in a language that has been chosen in a pause.
func (p *Screen) LayOut() {
	if p.words != p.k.Words {
		p.words, p.stage.Look = p.k.Words, p.k.Looks.NewStage(p.shown).Look
		p.stage.Reset()
	}
}

func (p *Screen) Update() {
	defer p.shareMouse() // last, since this tick may open or close a pick
	p.k.Input.TouchControls.TouchLayout = p.touchLayout()
	p.k.Audio.SetMusic(p.stage.Music())
	if p.k.Input.Rewinding() && !p.together() {
		p.rewind++
	} else if p.unwind == 0 {
		p.rewind = 0
	}
	p.followWitness()
	p.focusCard()
	switch {
	case !p.run.Run.Over && (p.k.Input.Pause() || p.k.Input.Interrupted()):
		p.Pause()
	case p.rewinding():
		p.goBack()
	case p.countIn > 0:
		p.count()
	case p.world().Over:
		p.linger()
	case p.together():
		p.playTogether()
	default:
		p.restClicks()
		p.point()
		if p.due += p.prefs.Settings().Speed; p.due >= 100 {
			p.due -= 100
			p.step()
		}
		p.k.Audio.Loop(p.stage.Loops...)
	}
}

// step plays one tick of the run.
func (p *Screen) step() {
	if p.run.Watch = nil; p.k.Inspecting {
		p.run.Watch = p.profiler.Watch()
	}
	set, before := p.prefs.Settings(), p.world().Score
	p.run.Replay.Slowed = p.run.Replay.Slowed || set.Speed < 100
	if p.room != nil {
		p.show(p.stepWitnessed(p.buttons()), before)
	} else {
		p.show(p.run.Step(p.buttons()), before)
	}
}

// show gives the stage and the players what a tick has brought.
func (p *Screen) show(events []sim.Event, scoreBefore int) {
	p.stage.Step(events)
	p.stage.Best = p.run.Best() // endless play has its own
	if best := p.stage.Best; best > 0 && scoreBefore <= best && p.run.Run.Score > best && !p.run.Replay.Assisted() {
		p.stage.Cheer(p.k.Say("play.new-best"), "high-score", ui.Gold)
	}
	p.followRace()
	p.cheerRace(scoreBefore)
	p.k.Listen(p.stage)
	if p.stage.Jolt > 0 && p.prefs.Settings().Rumble {
		p.k.Input.Rumble(p.stage.Jolt)
	}
	if w := p.world(); !w.Won || w.Over || w.Endless { // a notice would cover the heading of the ending
		p.announceMedals()
		p.announceOpened()
	}
	p.teach()
}

func (p *Screen) announceOpened() {
	for _, lock := range p.run.Outcome.Opened[p.opened:] {
		if !p.world().Over { // else the results are about to say so
			p.k.Notices.Notify(p.k.Say("lock.opened", "name", p.k.LockName(p.run.Run.Game, lock)))
			p.k.Sound("medal")
		}
	}
	p.opened = len(p.run.Outcome.Opened)
}

func (p *Screen) announceMedals() {
	for _, medal := range p.stage.Look.Medals {
		if slices.Contains(p.run.Outcome.Medals[p.medals:], medal.Name) {
			p.k.Notices.Notify(p.k.Say("notice.medal", "medal", medal.Title))
			p.k.Sound("medal")
		}
	}
	p.medals = len(p.run.Outcome.Medals)
}

// assist returns the buttons that the settings hold or pulse for the players, which is none in a pick.
func (p *Screen) assist(set profile.Settings) (assist controls.Assist) {
	if p.choosing() {
		return assist
	}
	for _, control := range p.stage.Look.Controls {
		for i := range p.hands() {
			if control.Auto && set.Autofire && !p.stage.Charging(p.seat+i+1) {
				assist.Auto[i] |= control.Buttons
			}
		}
		if control.Fine && set.FineAim && !p.eases() {
			assist.Fine |= control.Buttons
		}
	}
	return assist
}

func (p *Screen) rewinding() bool { return p.rewind > controls.RewindDelay || p.unwind > 0 }

// goBack runs time backwards, faster the longer that it has.
func (p *Screen) goBack() {
	by := min(1+p.rewind/40, 4)
	if p.unwind > 0 {
		by = min(p.unwind, 4)
		p.unwind -= by
	}
	p.run.Rewind(by)
	p.followRace()
	p.announceMedals()
	p.stage.Reset()
	p.afterEnd, p.picking = 0, picking{}
	p.startCount()
	p.k.Audio.Loop(synth.Loop{Name: "rewind"})
}

// startCount gives the players a moment before the run goes on. A pick is in no
// hurry, and waits only for the second half of a double press.
func (p *Screen) startCount() {
	if p.together() { // the room counts both in
		return
	}
	if p.countIn = 3 * countInBeat; p.choosing() {
		p.countIn = countInBeat - 1
	}
}

func (p *Screen) count() {
	p.stage.DropBanner() // the count goes in its place
	p.followRace()
	if p.countIn%countInBeat == 0 {
		p.k.Sound("count-in")
	}
	if p.countIn--; p.countIn == 0 && !p.choosing() {
		p.k.Sound("count-go")
	}
	p.k.Input.Discard()
}

// linger lets the world carry on behind the words "game over".
func (p *Screen) linger() {
	if p.UpdateBehind(); p.rewind > 0 {
		return
	}
	if p.afterEnd > victoryTime || p.afterEnd > endingTime && !p.triumphant() || p.afterEnd > sim.Second/2 && (p.k.Input.Enter() || p.k.Input.Pause()) {
		p.k.Input.GuardFight()
		p.nav.Go(route.Results{
			Game: p.run.Run.Game, Replay: p.run.Replay, Session: p.run.Session, Race: p.race, Outcome: p.run.Outcome,
			Stage: p.stage, Again: p.again, Players: p.hands(), Rewind: p.turnBack, InRoom: p.together(), Witnessed: p.witnessed,
		})
	}
}

// triumphant reports whether a run has ended in a win, and not in a death that came after one.
func (p *Screen) triumphant() bool {
	if p.world().Endless {
		return campaign.Ledger.First(p.world()).Waves[campaign.LastEndless-1].Ticks > 0
	}
	return p.world().Won
}

// UpdateBehind lets a world that is over carry on for a while behind its results.
func (p *Screen) UpdateBehind() {
	if p.world().Over && p.afterEnd < 20*sim.Second {
		p.afterEnd++
		p.stage.Step(p.shown.Step(sim.Input{}))
	}
}

// again starts another run like this one, in the way that this one began.
func (p *Screen) again() {
	game, options := p.run.Run.Game, p.run.Run.Options
	switch {
	case p.together():
		p.nav.Go(route.Lobby{Ready: true})
	case p.witnessed:
		p.nav.Go(route.Host{Game: game, Options: options, GivenUp: p.run})
	case p.apart: // the friend has gone
		options.Players, options.Pilots = 1, sim.Pilots{options.Pilots[p.seat]}
		p.nav.Go(route.NewRun{Game: game, Options: options})
	default:
		p.nav.Go(route.Play{Run: p.run.Again()})
	}
}

// turnBack is [route.Results.Rewind].
func (p *Screen) turnBack(ticks int) {
	p.leaveRoom()
	if p.unwind = ticks; ticks == 0 {
		p.rewind = controls.RewindDelay + 1
	}
	p.k.Input.Forget()
}

// Pause saves the run and opens the pause menu, unless the run is over.
func (p *Screen) Pause() {
	if !p.run.Run.Over {
		p.tellPaused(true)
		p.run.Save()
		p.keepLessons()
		p.k.Sound("pause")
		p.nav.Push(&pauseMenu{k: p.k, nav: p.nav, game: p})
	}
}
