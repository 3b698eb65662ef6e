package scenes

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// play is a run in the players' hands. It serves every game.
type play struct {
	*App
	tape      *replay.Tape
	stage     *looks.Stage
	fixedSeed bool // playing again keeps the seed

	due      int // of the next tick, in percent; it fills at the game's speed
	rewind   int // ticks for which rewind has been held
	unwind   int // ticks to go back by without its being held
	countIn  int // ticks until the run goes on
	afterEnd int // ticks since game over
	outcome  outcome
	pointing pointing
}

const (
	countInBeat = 20
	// Rewind must be held this long, since a slip would cost the run its rank.
	rewindDelay = 8
	saveEvery   = 3 * sim.Second
	endingTime  = 150            // from game over to the results
	victoryTime = 6 * sim.Second // likewise, with time for the fireworks and the last words
)

// Play starts a run. Unless the seed is fixed, the arcade chooses one.
func (a *App) Play(game sim.Game, options sim.Options, fixedSeed bool) {
	if !fixedSeed {
		options.Seed = a.seedFor(game)
	}
	p := a.newPlay(replay.Start(game, options, looks.Notable))
	p.fixedSeed = fixedSeed
	a.sound("start")
}

func (a *App) seedFor(game sim.Game) uint64 {
	if game.Mode == games.Daily {
		return profile.DailySeed(a.host.Now())
	}
	return a.host.Seed()
}

// resumeRun goes on with a run from where its tape stands, after a count-in.
func (a *App) resumeRun(tape *replay.Tape) { a.newPlay(tape).countIn = 3 * countInBeat }

func (a *App) newPlay(tape *replay.Tape) *play {
	p := &play{App: a, tape: tape, stage: a.newStage(tape.Run)}
	a.playing = p
	a.lobby.turnTo(tape.Run.Game, tape.Run.Options.Players)
	a.in.Forget()
	a.enter(p)
	return p
}

// Running returns the run that is being played, or nil. It is only to be read.
func (a *App) Running() *sim.Run {
	if a.playing == nil {
		return nil
	}
	return a.playing.run()
}

func (p *play) run() *sim.Run { return p.tape.Run }

func (p *play) again() {
	p.Play(gameOf(p.run().Game.ID, p.run().Game.Mode), p.run().Options, p.fixedSeed)
}

func (p *play) title() string { return p.stage.Look.Title }

func (p *play) update() {
	p.in.Glass.GlassLayout = p.glassLayout()
	p.mixer.SetMusic(p.stage.Music())
	if p.in.Rewinding() {
		p.rewind++
	} else if p.unwind == 0 {
		p.rewind = 0
	}
	switch {
	case !p.run().Over && (p.in.Pause() || p.in.Interrupted()):
		p.pause()
	case p.rewinding():
		p.goBack()
	case p.countIn > 0:
		p.count()
	case p.run().Over:
		p.linger()
	default:
		p.point()
		if p.due += p.settings.Speed; p.due >= 100 {
			p.due -= 100
			p.step()
		}
		p.loops = append(p.loops, p.stage.Loops...)
	}
}

// step plays one tick of the run.
func (p *play) step() {
	p.tape.Watch = p.inspector.watch()
	before := p.run().Score
	events := p.tape.Record(p.pointed(p.in.Take(p.run().Options.Players, p.assist())))
	p.tape.Replay.Slowed = p.tape.Replay.Slowed || p.settings.Speed < 100
	p.stage.Step(events)
	if best := p.stage.Best; best > 0 && before <= best && p.run().Score > best && !p.tape.Replay.Assisted() {
		p.stage.Cheer("NEW BEST!", "high-score", ui.Gold)
	}
	p.listen(p.stage)
	if p.stage.Jolt > 0 && p.settings.Rumble {
		p.in.Rumble(p.stage.Jolt)
	}
	switch tick := p.run().Tick; {
	case p.run().Over:
		p.finish()
	case tick%saveEvery == 0:
		p.profile.SaveRun(p.tape.Replay)
	case tick%sim.Second == 0:
		p.awardMedals()
	}
}

func (p *play) assist() (assist controls.Assist) {
	if c.Pick.Count(p.run().World) > 0 {
		return assist
	}
	for _, control := range p.stage.Look.Controls {
		if control.Auto && p.settings.Autofire {
			assist.Auto |= control.Buttons
		}
		if control.Fine && p.settings.FineAim {
			assist.Fine |= control.Buttons
		}
	}
	return assist
}

func (p *play) rewinding() bool { return p.rewind > rewindDelay || p.unwind > 0 }

// goBack runs time backwards, faster the longer that it has.
func (p *play) goBack() {
	by := min(1+p.rewind/40, 4)
	if p.unwind > 0 {
		by = min(p.unwind, 4)
		p.unwind -= by
	}
	p.tape.Seek(min(p.run().Tick, p.tape.Len()) - by)
	p.tape.Cut()
	p.stage.Reset()
	p.countIn, p.afterEnd = 3*countInBeat, 0
	p.loops = append(p.loops, synth.Loop{Name: "rewind"})
}

func (p *play) count() {
	p.stage.DropBanner() // the count goes in its place
	if p.countIn%countInBeat == 0 {
		p.sound("count-in")
	}
	if p.countIn--; p.countIn == 0 {
		p.sound("count-go")
	}
	p.in.Discard()
}

// linger lets the world carry on behind the words "game over".
func (p *play) linger() {
	p.coast()
	if p.afterEnd > victoryTime || p.afterEnd > endingTime && !p.run().Won || p.afterEnd > sim.Second/2 && (p.in.Enter() || p.in.Pause()) {
		p.open(p.ending())
	}
}

func (p *play) coast() {
	p.afterEnd++
	p.stage.Step(p.tape.Record(sim.Input{}))
	p.outcome.guard.update(p.in)
}

func (p *play) pause() {
	p.save()
	p.sound("pause")
	p.open(&paused{play: p})
}

func (p *play) save() {
	if p.tape.Len() > 0 {
		p.profile.SaveRun(p.tape.Replay)
	}
	p.keepProgress()
}
