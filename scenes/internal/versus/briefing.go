// Package versus is the screens by which runs pass between friends: the choice of
// something to race, the briefing before a race, and sharing a run.
package versus

import (
	"strings"

	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// Offer is a rival, and what can be done about it.
type Offer struct {
	Game  sim.Game
	Rival challenge.Challenge
	Own   bool // the player played it
	Today profile.Day
	Race  func()
	// Watch is nil if the rival's replay has not come with it.
	Watch func()
}

// Briefing says who and what there is to beat.
type Briefing struct {
	k     *kit.Kit
	nav   route.Navigator
	offer Offer

	menu ui.Menu
	body ui.Rect
}

// NewBriefing returns the screen, on which one press starts the race.
func NewBriefing(k *kit.Kit, nav route.Navigator, offer Offer) *Briefing {
	return &Briefing{k: k, nav: nav, offer: offer}
}

func (b *Briefing) Title() string { return b.k.Say("title.challenge") }

func (b *Briefing) box() ui.Rect { return b.k.Room(920, kit.ByShape(b.k, 552.0, 860)) }

func (b *Briefing) LayOut() {
	b.body = b.box()
	b.body.CutTop(kit.HeadingHeight, 4)
	buttons := []ui.Item{b.k.Button("briefing.race", b.offer.Race)}
	if buttons[0].Lit = true; b.offer.Watch != nil {
		buttons = append(buttons, b.k.Button("scores.watch", b.offer.Watch))
	}
	b.menu.Set(b.k.Footer(&b.body, 3, append(buttons, b.k.Button("button.back", b.nav.Pop))...))
}

func (b *Briefing) Update() {
	b.k.Audio.SetMusic("menu")
	b.k.Operate(&b.menu, b.nav.Pop)
}

func (b *Briefing) heading() string {
	switch rival := b.offer.Rival; {
	case b.offer.Own:
		return b.k.Say("briefing.own")
	case rival.Answers > 0:
		return b.k.Say("briefing.answers", "name", rival.Name())
	default:
		return b.k.Say("briefing.challenges", "name", rival.Name())
	}
}

func (b *Briefing) Draw() {
	const panelHeight = 196
	look, body := b.k.Look(b.offer.Game), b.body
	b.k.Page(b.heading(), b.box(), look.Accent)
	if b.k.Screen.Upright {
		b.drawRun(body.CutTop(panelHeight+20, kit.Gap), look)
		b.drawScore(body.CutTop(panelHeight, kit.Gap))
	} else {
		top := body.CutTop(panelHeight, kit.Gap)
		b.drawRun(top.Column(0, 2, kit.Gap), look)
		b.drawScore(top.Column(1, 2, kit.Gap))
	}
	drawCaption(b.k.Canvas, b.terms(), body.CutBottom(kit.ByShape(b.k, 66.0, 110), kit.Gap))
	b.k.WaveChart(body, look, kit.Contender{Challenge: b.offer.Rival, Color: lore.Ghostly})
	b.menu.Draw(b.k.Canvas, look.Accent)
}

// drawRun shows which run it is.
func (b *Briefing) drawRun(r ui.Rect, look *looks.Look) {
	c, run := b.k.Canvas, b.offer.Rival.Run
	c.Panel(r, ui.Slate, ui.Edge)
	r = r.Inset(10)
	c.Sprite("menu", "marquee-"+run.Game, ui.Pose{At: r.CutTop(56, 6).Centre()})
	mode := b.k.ModeLabel(run.Mode)
	if run.Players > 1 {
		mode = b.k.Say("briefing.for-two", "mode", mode)
	}
	facts, pilots := b.facts(), run.Pilots.List()
	c.Text(facts, r.CutBottom(20, 4).Centre(), ui.Fit(facts, ui.Narrow, r.W), ui.Middle, ui.Muted)
	if len(pilots) == 0 {
		c.Text(mode, r.Centre(), ui.Fit(mode, ui.Large, r.W), ui.Middle, look.Accent)
		return
	}
	c.Text(mode, r.CutTop(26, 4).Centre(), ui.Fit(mode, ui.Normal, r.W), ui.Middle, look.Accent)
	names := strings.ToUpper(b.k.PilotNames(run.Game, run.Pilots))
	tier := b.k.Lore(b.offer.Game).TierTitle(run.Tier)
	sockets := 58 * float64(len(pilots))
	size, tierSize := ui.Fit(names, ui.Normal, r.W-sockets), ui.Fit(tier, ui.Narrow, r.W-sockets)
	x := r.Centre().X - (sockets+max(ui.Width(names, size), ui.Width(tier, tierSize)))/2
	for i, id := range pilots {
		socket := ui.R(x+58*float64(i), r.Centre().Y-26, 52, 52)
		c.Panel(socket, look.Ground, ui.Edge)
		b.k.Picture(look, id, socket.Centre(), 0.9)
	}
	c.Text(names, geom.V(x+sockets, r.Centre().Y-11), size, ui.Left, ui.Ink)
	c.Text(tier, geom.V(x+sockets, r.Centre().Y+12), tierSize, ui.Left, ui.Muted)
}

func (b *Briefing) facts() string {
	run := b.offer.Rival.Run
	facts := []string{b.k.Say("briefing.rules", "n", b.k.Number(run.Rules))}
	if day := profile.DayOf(run.Seed); run.Mode == games.Daily && day != 0 {
		facts = append(facts, strings.ToUpper(b.k.Date(day)))
	}
	if run.FirstWave > 1 {
		facts = append(facts, b.k.Say("briefing.from", "wave", b.k.Number(run.FirstWave)))
	}
	if run.Invincible {
		facts = append(facts, b.k.Say("briefing.invincible"))
	}
	return strings.Join(facts, ", ")
}

// drawScore shows what there is to beat, and how far it can be believed.
func (b *Briefing) drawScore(r ui.Rect) {
	c, rival := b.k.Canvas, b.offer.Rival
	c.Panel(r, ui.Slate.Mix(lore.Ghostly, 0.1), lore.Ghostly.Times(0.7))
	answering := rival.Answers > 0 && !b.offer.Own
	if r = r.Inset(12); !answering {
		r.CutTop(22, 0)
	}
	c.Text(b.k.Say("briefing.to-beat"), r.CutTop(28, 0).Centre(), ui.Normal, ui.Middle, lore.Ghostly)
	score := b.k.Number(rival.Score)
	c.Text(score, r.CutTop(64, 4).Centre(), ui.Fit(score, 48, r.W), ui.Middle, ui.Gold)
	marks, ink := []string{b.k.Say("briefing.verified")}, ui.Green
	if b.offer.Watch == nil {
		marks[0], ink = b.k.Say("briefing.claimed"), ui.Muted
	}
	if rival.Assisted {
		marks = append(marks, b.k.Say("scores.assisted"))
	}
	if rival.Endless {
		marks = append(marks, b.k.Say("scores.endless"))
	}
	text := strings.Join(marks, ", ")
	c.Text(text, r.CutTop(22, 2).Centre(), ui.Fit(text, ui.Normal, r.W), ui.Middle, ink)
	if answering {
		c.Passage(b.answer(), r, ui.Middle, ui.Ink)
	}
}

func (b *Briefing) answer() string {
	rival := b.offer.Rival
	yours := b.k.Number(rival.Answers)
	switch {
	case rival.Score > rival.Answers:
		return b.k.Say("briefing.beats-yours", "score", yours)
	case rival.Score < rival.Answers:
		return b.k.Say("briefing.short-of-yours", "score", yours)
	}
	return b.k.Say("briefing.ties-yours", "score", yours)
}

func (b *Briefing) terms() string {
	terms := b.k.Say("briefing.with-ghost")
	if b.offer.Watch == nil {
		terms = b.k.Say("briefing.no-ghost")
	}
	switch run := b.offer.Rival.Run; {
	case run.Mode != games.Daily:
		return terms
	case profile.DayOf(run.Seed) == b.offer.Today:
		return b.k.Say("briefing.today", "terms", terms)
	}
	return b.k.Say("briefing.practice", "terms", terms)
}
