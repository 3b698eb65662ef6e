package play

import (
	"math"
	"slices"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/spread"
	"github.com/arcade/arcade/scenes/looks"
)

// lesson is a hint for a first run of a campaign with pilots. It only reads the run.
type lesson struct {
	id     string // stored, after the game's, once it is learnt
	inPick bool   // it is given over the cards, and any other over the field
	needed func(*Screen) bool
	// done reports that the players have just done as it says. One with none is learnt by being read.
	done func(*Screen) bool
	text func(*Screen) string
}

// coach gives one lesson at a time.
type coach struct {
	lessons []lesson // still to be learnt, the most pressing first
	given   lesson   // the one that is shown, if left is above 0
	left    int      // ticks for which it will be
	pause   int      // ticks until there may be another
	// tried holds the waves on which each has been given, since none nags.
	tried  map[string][]int
	learnt []string // and not yet stored
}

const (
	lessonTime  = 7 * sim.Second
	lessonRead  = 5 * sim.Second / 2
	mostTries   = 4 // in one run; a player who has read it so often does not want it
	lessonFade  = 20
	lessonPause = 3 * sim.Second
)

func (p *Screen) newCoach() coach {
	w := p.world()
	if len(p.run.Run.Game.Offers.Pilots) == 0 {
		return coach{}
	}
	var lessons []lesson
	for _, own := range p.stage.Look.Lessons {
		lessons = append(lessons, looksLesson(own))
	}
	lessons = append(lessons, []lesson{
		{id: "goal", needed: (*Screen).goalWaits, done: (*Screen).goalReached, text: (*Screen).sayGoal},
		{id: "guarded", needed: happens(campaign.EventGuarded), text: says("lesson.guarded")},
		{id: "elite", needed: func(p *Screen) bool { return campaign.Elite.Count(p.world()) > 0 }, text: says("lesson.elite")},
		{id: "reroll", inPick: true, needed: (*Screen).couldReroll, done: happens(campaign.EventReroll), text: (*Screen).sayReroll},
		{id: "evolution", inPick: true, needed: (*Screen).couldEvolve, text: says("lesson.evolution")},
	}...)
	for seat, pilot := range w.Options.Pilots[:w.Options.Players] {
		if p.ownsSeat(seat) {
			lessons = append(lessons, altLesson(seat, pilot))
		}
	}
	known := p.prefs.Settings().Learnt
	return coach{tried: map[string][]int{}, lessons: slices.DeleteFunc(lessons, func(l lesson) bool { return slices.Contains(known, p.lessonName(l.id)) })}
}

// looksLesson is one that a game brings of its own.
func looksLesson(own looks.Lesson) lesson {
	l := lesson{
		id:     own.ID,
		needed: func(p *Screen) bool { return own.Needed(p.world()) },
		text: func(p *Screen) string {
			var keys []string
			for seat := range p.world().Options.Players {
				keys = append(keys, p.buttonName(sim.Fire, seat+1))
			}
			return p.k.Say(own.Words, "fire", strings.Join(slices.Compact(keys), "/"))
		},
	}
	if own.Done != nil {
		l.done = func(p *Screen) bool { return own.Done(p.world()) }
	}
	return l
}

// altLesson is each pilot's own, since each has an alt of its own.
func altLesson(seat int, pilot string) lesson {
	const settled = 15 * sim.Second
	return lesson{
		id:     "alt-" + pilot,
		needed: func(p *Screen) bool { return p.world().Tick > settled },
		done:   func(p *Screen) bool { return !p.choosing() && p.world().Input[seat].Has(sim.Alt) },
		text: func(p *Screen) string {
			return p.k.Say("lesson.alt", "key", p.buttonName(sim.Alt, seat+1), "does", p.k.Lore(p.run.Run.Game).Pilot(pilot).Alt)
		},
	}
}

func happens(event string) func(*Screen) bool {
	return func(p *Screen) bool {
		return slices.ContainsFunc(p.run.Run.Events(), func(e sim.Event) bool { return e.Name == event })
	}
}

func says(id string) func(*Screen) string {
	return func(p *Screen) string { return p.k.Lore(p.run.Run.Game).Say(id) }
}

func (p *Screen) goalWaits() bool {
	return campaign.Goal.Count(p.world()) > 0 && campaign.Marker.Count(p.world()) > 0
}

// goalReached does not count a marker that happens to appear where a player stands.
func (p *Screen) goalReached() bool {
	const stayed = 0.5
	for _, marker := range campaign.Marker.Each(p.world()) {
		if marker.Attended && marker.Charge > stayed {
			return true
		}
	}
	return happens(campaign.EventGoalStep)(p)
}

// sayGoal is the game's own, since each has its way to move.
func (p *Screen) sayGoal() string {
	return p.k.Say("lesson.goal."+p.run.Run.Game.ID, "up", p.buttonName(sim.Up, 1))
}

// couldReroll lets the first cards be read in peace, and never tempts anyone from an evolution.
func (p *Screen) couldReroll() bool {
	course, choice := campaign.Course.First(p.world()), p.choice()
	return choice.Kind == campaign.PickUpgrade && p.ownsSeat(choice.Chooser-1) && course.Picks > 0 && course.Rerolls > 0 &&
		!slices.ContainsFunc(choice.Cards[:], func(card campaign.Card) bool { return card.Rarity == campaign.Evolution })
}

func (p *Screen) sayReroll() string {
	if p.k.Touching() {
		return p.k.Say("lesson.reroll-touch")
	}
	return p.k.Say("lesson.reroll", "key", p.buttonName(sim.Alt, p.choice().Chooser))
}

func (p *Screen) couldEvolve() bool {
	return slices.ContainsFunc(p.choice().Cards[:], func(card campaign.Card) bool { return card.LeadsTo != "" })
}

// buttonName names a player's key, or the label of its button on a touch screen.
func (p *Screen) buttonName(button sim.Buttons, player int) string {
	for _, control := range p.stage.Look.Controls {
		if p.k.Touching() && control.Buttons == button {
			return control.Does
		}
	}
	return p.k.Prompt(button, player, p.hands())
}

func (p *Screen) lessonName(id string) string { return p.run.Run.Game.ID + "/" + id }

// teach follows a tick of the run.
func (p *Screen) teach() {
	t := &p.coach
	for i := len(t.lessons) - 1; i >= 0; i-- {
		if i < len(t.lessons) && t.lessons[i].done != nil && t.lessons[i].done(p) {
			if t.lessons[i].id == t.given.id {
				t.left = min(t.left, lessonFade)
			}
			p.learn(t.lessons[i].id)
		}
	}
	switch t.pause = max(t.pause-1, 0); {
	case t.left > 0 && (t.given.inPick != p.choosing() || t.given.inPick && !t.given.needed(p)):
		t.left = 0
	case t.left > 0:
		t.left, t.pause = t.left-1, lessonPause
		if read := t.left == lessonTime-lessonRead; read && (t.given.done == nil || len(t.tried[t.given.id]) == mostTries) {
			p.learn(t.given.id)
		}
	default:
		p.beginLesson()
	}
	if p.choosing() || p.world().Over { // so that no frame of a fight waits for the disk
		p.keepLessons()
	}
}

// beginLesson waits for the keys of the first seconds, and for each wave's banner.
func (p *Screen) beginLesson() {
	const bannerTime = 3 * sim.Second
	t, w := &p.coach, p.world()
	if len(t.lessons) == 0 {
		return
	}
	wave := c.Wave.First(w)
	fighting := t.pause == 0 && w.Tick > controlsTime && w.Tick > wave.Began+bannerTime && wave.Cleared == 0 && !p.stage.Announcing()
	for _, l := range t.lessons {
		if l.inPick == p.choosing() && (l.inPick && p.openPick() != nil || fighting) && !slices.Contains(t.tried[l.id], w.Wave) && l.needed(p) {
			t.given, t.left, t.tried[l.id] = l, lessonTime, append(t.tried[l.id], w.Wave)
			return
		}
	}
}

func (p *Screen) learn(id string) {
	t := &p.coach
	t.lessons = slices.DeleteFunc(t.lessons, func(l lesson) bool { return l.id == id })
	t.learnt = append(t.learnt, p.lessonName(id))
}

func (p *Screen) keepLessons() {
	learnt := p.coach.learnt
	if p.coach.learnt = nil; len(learnt) > 0 {
		p.prefs.Change(func(s *profile.Settings) {
			s.Learnt = slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Learnt, learnt))))
		})
	}
}

// drawLesson keeps off the action: in the look's place for news, or else along the
// field's foot, where it fades away from a player, or anything that can hurt one.
func (p *Screen) drawLesson(field ui.Rect) {
	const widest = 456 // between the touch controls
	const footRoom, far, faintest = 40, 36, 0.2
	t, canvas := &p.coach, p.k.Canvas
	if t.left == 0 || t.given.inPick != p.choosing() || p.world().Over {
		return
	}
	text, area := t.given.text(p), p.area()
	canvas.Push()
	defer canvas.Pop()
	canvas.Tint(ui.White.Fade(float64(min(t.left, lessonTime-t.left)) / lessonFade))
	if choice := p.choice(); choice != nil {
		canvas.Passage(text, spread.Lay(area, choice).Tip, ui.Middle, ui.Gold)
		return
	}
	if p.stage.Look.KeepsFieldClear() {
		p.stage.DrawHint(text, field, area)
		return
	}
	width := min(ui.Width(text, ui.Normal)+32, field.W-24, widest)
	height := ui.Height(text, ui.Normal, width-24) + 10
	plate := ui.R(field.Centre().X-width/2, field.Bottom()-footRoom-height, width, height)
	if len(p.stage.Thumbs) > 0 { // whose figures have closed up on the foot
		plate.Y -= footRoom
	}
	canvas.Tint(ui.White.Fade(geom.Clamp(p.clearance(plate)/far, faintest, 1)))
	canvas.Panel(plate, ui.Night.Fade(0.55), ui.Gold.Fade(0.6))
	canvas.Passage(text, ui.R(plate.X+12, plate.Y, width-24, height), ui.Middle, ui.Gold)
}

// clearance returns how far a box on the screen is from a player or a danger, in field pixels.
func (p *Screen) clearance(box ui.Rect) float64 {
	under, least := p.viewport().Part(box), math.Inf(1)
	for e, body := range c.Collider.Each(p.world()) {
		if slices.Contains([]c.Layer{c.LayerPlayer, c.LayerEnemy, c.LayerEnemyShot, c.LayerTerrain}, body.Layer) {
			way := c.Position.Value(e).Sub(under.Centre())
			least = min(least, geom.V(max(math.Abs(way.X)-under.W/2, 0), max(math.Abs(way.Y)-under.H/2, 0)).Len()-body.Radius)
		}
	}
	return least
}
