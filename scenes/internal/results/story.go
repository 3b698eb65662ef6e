package results

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/looks"
)

// story is how a campaign with pilots went. It is a copy, since the world goes on behind the results.
type story struct {
	game    sim.Game
	options sim.Options
	died    bool
	killer  string           // a source, if one is known
	damage  []campaign.Dealt // the most first
	waves   []wave

	kills, shots, hits int
}

// wave is how long one took, and what it paid.
type wave struct {
	number, ticks, points int
	fatal                 bool
}

// storyOf returns nil for a run that keeps no ledger.
func storyOf(game sim.Game, w *sim.World, end replay.Result) *story {
	ledger := campaign.Ledger.First(w)
	if ledger == nil {
		return nil
	}
	st := &story{game: game, options: w.Options}
	for _, dealt := range ledger.Damage {
		if dealt.Damage > 0 {
			st.damage = append(st.damage, dealt)
		}
	}
	slices.SortStableFunc(st.damage, func(a, b campaign.Dealt) int { return cmp.Compare(b.Damage, a.Damage) })
	last, score := min(end.Wave, len(ledger.Waves)), 0
	for number := min(w.Options.Wave, last); number <= last; number++ {
		closed := ledger.Waves[number-1]
		fatal := number == last && closed.Ticks == 0
		if fatal {
			closed.Ticks = max(end.Tick-c.Wave.First(w).Began, 0)
		}
		if number == last { // with any bonus that came after it
			closed.Score = end.Score
		}
		st.waves, score = append(st.waves, wave{number, closed.Ticks, closed.Score - score, fatal}), closed.Score
	}
	if st.died = !end.Won && !end.Endless || st.waves[len(st.waves)-1].fatal; st.died {
		st.killer = ledger.LastHurt
	}
	for _, seat := range c.Seat.Each(w) {
		st.kills += seat.Kills
	}
	st.shots, st.hits, _ = looks.Accuracy(w)
	return st
}

const pilotsHeight = 56.0

func (s *summary) drawStory() {
	canvas, body, upright := s.k.Canvas, s.body, s.k.Screen.Upright
	heading := s.k.Verdict(s.Replay.Result)
	if s.Replay.Result.Endless {
		heading = s.k.Say("story.endless", "wave", s.k.Number(s.Replay.Result.Wave))
	}
	s.k.Dialog(heading, s.box, s.Stage.Look.Accent)
	const side = 330 // of what flanks the score
	head, score := body.CutTop(kit.ByShape(s.k, pilotsHeight, scoreHeight), 2), s.k.Number(s.Replay.Result.Score)
	pilots, ending := ui.R(head.X, head.Y, side, head.H), ui.R(head.Right()-side, head.Y, side, head.H)
	canvas.Text(score, head.Centre(), ui.Fit(score, ui.Huge, head.W-kit.ByShape(s.k, 2.0*side, 0)), ui.Middle, ui.Gold)
	for _, remark := range s.remarks() {
		lines := ui.Height(remark.text, ui.Small, body.W)
		canvas.Passage(remark.text, body.CutTop(lines+3, 0), ui.Middle, remark.ink)
	}
	if body.CutTop(6, 0); upright {
		pilots, ending = body.CutTop(pilotsHeight, 4), body.CutTop(42, 4)
		pilots.W -= s.drawMedals(pilots.Inset(4))
	}
	s.drawPilots(pilots)
	s.drawEnding(ending)

	s.drawNews(body.CutBottom(kit.ByShape(s.k, 44.0, 84), 6))
	s.drawBuild(body.CutBottom(46, kit.Gap))
	if upright {
		s.drawDamage(body.CutTop(body.H*0.45, kit.Gap))
	} else {
		const width = 400
		s.drawDamage(ui.R(body.X, body.Y, width, body.H))
		body.X, body.W = body.X+width+kit.Gap, body.W-width-kit.Gap
	}
	s.drawWaves(body)
	s.menu.Draw(canvas, s.Stage.Look.Accent)
}

// winStanding says how the win ranks that a run went on from.
func (s *summary) winStanding() string {
	score := s.k.Number(s.Replay.Result.WinScore)
	if rank := s.Outcome.Win.Rank; rank > 0 {
		return s.k.Say("story.win-ranked", "score", score, "rank", s.k.Number(rank))
	}
	return s.k.Say("story.win", "score", score)
}

func (s *summary) drawPilots(r ui.Rect) {
	canvas, options, look := s.k.Canvas, s.story.options, s.Stage.Look
	for _, id := range options.Pilots.List() {
		socket := ui.R(r.X, r.Y+4, 48, 48)
		canvas.Panel(socket, look.Ground, ui.Edge)
		s.k.Picture(look, id, socket.Centre(), 0.8)
		r.X, r.W = r.X+52, r.W-52
	}
	names := strings.ToUpper(s.k.PilotNames(s.story.game.ID, options.Pilots))
	tier := s.k.Lore(s.story.game).TierTitle(options.Tier)
	canvas.Text(names, geom.V(r.X+4, r.Y+9), ui.Fit(names, ui.Normal, r.W-8), ui.Left, look.Accent)
	canvas.Text(tier, geom.V(r.X+4, r.Y+28), ui.Small, ui.Left, ui.Ink)
	seed := cmp.Or(s.dayName(), s.k.Say("story.seed", "seed", strconv.FormatUint(s.Replay.Seed, 10)))
	canvas.Text(seed, geom.V(r.X+4, r.Y+47), ui.Small, ui.Left, ui.Muted)
}

// drawEnding says what ended the run, and when.
func (s *summary) drawEnding(r ui.Rect) {
	result := s.Replay.Result
	pairs := []string{"wave", s.k.Number(result.Wave), "time", ui.Clock(result.Tick)}
	caption, name, ink := s.k.Say("story.cleared", pairs...), s.k.Say("story.unbeaten"), ui.Green
	if s.story.killer != "" {
		caption, name, ink = s.k.Say("story.killed", pairs...), s.sourceName(s.story.killer), ui.Red
	} else if s.story.died {
		caption, name, ink = s.k.Say("story.lost", pairs...), s.k.Say("story.out-of-lives"), ui.Red
	}
	x, align := r.Right(), ui.Right
	if s.k.Screen.Upright {
		x, align = r.X, ui.Left
	}
	s.k.Canvas.Text(caption, geom.V(x, r.Centre().Y-10), ui.Fit(caption, ui.Narrow, r.W), align, ui.Muted)
	s.k.Canvas.Text(name, geom.V(x, r.Centre().Y+11), ui.Fit(name, ui.Normal, r.W), align, ink)
}

func (s *summary) sourceName(id string) string {
	return strings.ToUpper(s.k.Lore(s.story.game).Source(id))
}

// drawBuild shows the upgrades, and on a wide screen the mode's medals beside them.
func (s *summary) drawBuild(r ui.Rect) {
	if !s.k.Screen.Upright {
		r.W -= s.drawMedals(r) + kit.Gap
	}
	s.k.Canvas.Panel(r, ui.Slate, ui.Edge)
	if c.Upgrade.Count(s.Stage.World) == 0 {
		s.k.Canvas.Text(s.k.Say("story.no-build"), r.Centre(), ui.Narrow, ui.Middle, ui.Muted)
	} else if !s.k.Screen.Upright {
		label := s.k.Say("story.build")
		s.k.Canvas.Text(label, geom.V(r.X+10, r.Centre().Y), ui.Small, ui.Left, s.Stage.Look.Accent)
		taken := ui.Width(label, ui.Small) + 16
		r.X, r.W = r.X+taken, r.W-taken
	}
	s.Stage.DrawUpgrades(r.Inset(3))
}

// drawMedals draws them at the right of a strip, and returns the width that they take.
func (s *summary) drawMedals(r ui.Rect) float64 {
	const pitch, width = 30, 106
	look, held := s.Stage.Look, s.with.Records.Record(s.Replay.Game, s.Replay.Mode).Medals
	r.X, r.W = r.Right()-width, width
	s.k.Canvas.Panel(r, ui.Slate, ui.Edge)
	for i := range look.Medals {
		s.k.Medal(look, i, held, r.Centre().Add(geom.V(pitch*float64(i-1), 0)))
	}
	return width
}

// drawNews says what the run has opened and won, and what is nearest to being so.
func (s *summary) drawNews(r ui.Rect) {
	var gains []string
	for _, lock := range s.Outcome.Opened {
		gains = append(gains, s.k.LockName(s.story.game, lock))
	}
	for _, medal := range s.Stage.Look.Medals {
		if slices.Contains(s.Outcome.Medals, medal.Name) {
			gains = append(gains, s.k.Say("story.medal", "medal", medal.Title))
		}
	}
	if len(gains) > 0 {
		strip := r.CutTop(r.H/2, 0)
		s.k.Canvas.Fill(strip, ui.Green.Fade(0.12))
		s.k.Canvas.Passage(s.k.Say("story.opened", "names", strings.Join(gains, ", ")), strip, ui.Middle, ui.Green)
	} else if !keeper.WinsMedals(s.Replay.Header) {
		note := s.k.Say("story.assisted")
		s.k.Canvas.Text(note, r.CutTop(22, 0).Centre(), ui.Fit(note, ui.Narrow, r.W), ui.Middle, ui.Muted)
	}
	s.k.Canvas.Passage(s.nextGoal(), r, ui.Middle, ui.Gold)
}

// nextGoal is the nearest lock, or then the first medal that is not held, or then a score.
func (s *summary) nextGoal() string {
	game, records := s.story.game, s.with.Records
	if locks := records.Feats(game.ID).Locked(keeper.Offers(game.ID)); len(locks) > 0 {
		return s.k.Say("story.next-lock", "feat", s.k.Feat(locks[0].Needs), "name", s.k.LockName(game, locks[0]))
	}
	for _, medal := range s.Stage.Look.Medals {
		if !slices.Contains(records.Record(game.ID, game.Mode).Medals, medal.Name) {
			return s.k.Say("story.next-medal", "feat", medal.Feat)
		}
	}
	return s.k.Say("story.next-score", "score", s.k.Number(max(s.Outcome.Top, s.Replay.Result.Score)))
}
