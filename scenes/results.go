package scenes

import (
	"fmt"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// results is the screen after a run.
type results struct {
	*play
	menu ui.Menu
	body ui.Rect
}

func (s *results) title() string { return "Results" }

func (s *results) buttons() []ui.Item {
	r := s.tape.Replay
	items := []ui.Item{
		button("PLAY AGAIN", s.again),
		button("WATCH REPLAY", func() { s.watch(r, func() { s.enter(s) }) }),
		button("REWIND", func() { s.turnBack(3 * sim.Second) }),
	}
	if page := s.host.Page; page != nil {
		items = append(items, button("COPY CHALLENGE", func() {
			page.CopyLink(challenge(r.Header))
			s.notices.add("A link to this very run is on the clipboard.")
		}), button("SAVE REPLAY", func() { download(page, r) }))
	}
	return append(items, button("MENU", s.toLobby))
}

// challenge returns the query that starts the same run.
func challenge(h replay.Header) string {
	query := fmt.Sprintf("?game=%s&mode=%s&seed=%d", h.Game, h.Mode, h.Seed)
	if h.Players > 1 {
		query += fmt.Sprintf("&players=%d", h.Players)
	}
	if h.FirstWave > 1 {
		query += fmt.Sprintf("&wave=%d", h.FirstWave)
	}
	if h.Invincible {
		query += "&invincible"
	}
	return query
}

func download(page Page, r *replay.Replay) {
	page.Download(fmt.Sprintf("%s-%s-%d%s", r.Game, r.Mode, r.Result.Score, replay.Extension), r.Encode())
}

func (s *results) turnBack(ticks int) {
	s.unwind = ticks
	s.in.Forget()
	s.open(s.play)
}

func (s *results) columns() int {
	if s.screen.Upright || s.host.Page == nil {
		return choose(s.App, 4, 2)
	}
	return 3
}

func (s *results) box() ui.Rect {
	return s.room(860, choose(s.App, 350.0, 520)+s.shelfHeight()+s.gridHeight(len(s.buttons()), s.columns()))
}

// shelfHeight is the room for a campaign's upgrades.
func (s *results) shelfHeight() float64 { return 46 * float64(min(c.Upgrade.Count(s.run().World), 1)) }

func (s *results) update() {
	if s.afterEnd < 20*sim.Second {
		s.coast()
	} else {
		s.outcome.guard.update(s.in)
	}
	s.body = s.box()
	items := s.footer(&s.body, s.columns(), s.buttons()...)
	s.body.CutTop(headingHeight, 0)
	switch {
	case s.in.Rewinding() && s.outcome.guard.admits(s.in):
		s.turnBack(0)
	case s.outcome.guard.admits(s.in):
		s.operate(&s.menu, items, s.toLobby)
	default:
		s.menu.Update(items, ui.Nav{})
	}
}

func (s *results) draw() {
	c, look, r, body := s.canvas, s.stage.Look, s.tape.Replay, s.body
	s.veil(s.drawRun)
	s.dialog(s.verdict(), s.box(), look.Accent)
	c.Text(ui.Thousands(r.Result.Score), body.CutTop(52, 0).Centre(), ui.Huge, ui.Middle, ui.Gold)
	words := body.CutTop(choose(s.App, 72.0, 120), 0)
	words.Y += c.Paragraph(s.standing(), words, ui.Normal, ui.Middle, ui.Ink)
	if r.Result.Won {
		c.Paragraph(look.Ending, words, ui.Normal, ui.Middle, look.Accent)
	} else {
		c.Text(fmt.Sprintf("%s, SEED %d", modeTitle(s.run().Game), r.Seed), geom.V(words.Centre().X, words.Y+14), ui.Small, ui.Middle, ui.Muted)
	}

	s.stage.DrawUpgrades(body.CutTop(s.shelfHeight(), 0))

	figures, medals := body.Column(0, 2, 16), body.Column(1, 2, 16)
	if s.screen.Upright {
		figures = body.CutTop(body.H/2, gap)
		medals = body
	}
	c.Panel(figures, ui.Slate, ui.Edge)
	c.Panel(medals, ui.Slate, ui.Edge)
	s.medals(s.run().Game, medals.Inset(12), s.outcome.medals)
	lines := s.statistics()
	figures = figures.Inset(12)
	for i, line := range lines {
		y := figures.Y + figures.H*(float64(i)+0.5)/float64(len(lines))
		c.Text(line.key, geom.V(figures.X, y), ui.Normal, ui.Left, ui.Muted)
		c.Text(line.does, geom.V(figures.Right(), y), ui.Normal, ui.Right, ui.Ink)
	}
	s.menu.Draw(c, look.Accent)
}

// standing says how the run ranks.
func (s *results) standing() string {
	table := profile.TableOf(s.tape.Replay.Header)
	among := ""
	if table.Assisted {
		among = " among assisted runs"
	}
	switch best := s.scores.Best(table); {
	case s.outcome.rank == 1:
		return "A new best" + among + "!"
	case s.outcome.rank > 1:
		return fmt.Sprintf("Number %d%s, %s behind the best", s.outcome.rank, among, ui.Thousands(best-s.tape.Replay.Result.Score))
	case best > 0:
		return "The best" + among + " is " + ui.Thousands(best)
	}
	return "No points this time"
}

func (s *results) statistics() []hint {
	result, kills := s.tape.Replay.Result, 0
	for _, seat := range c.Seat.Each(s.run().World) {
		kills += seat.Kills
	}
	shots, hits, percent := looks.Accuracy(s.run().World)
	return []hint{
		{s.stage.Look.Wave, strconv.Itoa(result.Wave)},
		{"TIME", ui.Clock(result.Tick)},
		{"KILLS", ui.Thousands(kills)},
		{"HITS/SHOTS", fmt.Sprintf("%d/%d", hits, shots)},
		{"ACCURACY", percent},
	}
}
