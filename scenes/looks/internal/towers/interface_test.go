package towers

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/assets"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var testAtlas = ui.NewAtlas(assets.Sprites())

// viewing is a run on a stage, and what was written when it was last drawn.
type viewing struct {
	*sim.Run
	stage   stage.Stage
	written []string
}

func view(t *testing.T, game sim.Game, o sim.Options) *viewing {
	t.Helper()
	look := Campaign
	if o.Invincible = true; len(game.Offers.Pilots) > 0 {
		look, o.Tier = Campaign2, sim.DefaultTier
	}
	v, canvas := &viewing{Run: sim.Start(game, o)}, ui.NewCanvas(testAtlas)
	canvas.Said = func(text string) { v.written = append(v.written, text) }
	v.stage.Attach(&render.Frame{Canvas: canvas, World: v.World}, look(words.English()))
	v.stage.Step(v.Events())
	return v
}

func (v *viewing) play(ticks int, held sim.Buttons) {
	for range ticks {
		v.stage.Step(v.Step(sim.Input{held}))
	}
}

func (v *viewing) draw(layer func(*stage.Stage)) []string {
	v.written = nil
	v.stage.Begin(ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}))
	layer(&v.stage)
	return v.written
}

func (v *viewing) tap() {
	v.play(1, 0)
	v.play(1, sim.Fire)
	v.play(1, 0)
}

// buy holds fire, and checks that it does just what was shown: a name and its price, or a refusal.
func (v *viewing) buy(t *testing.T, name string) {
	t.Helper()
	v.play(1, 0)
	v.play(1, sim.Fire)
	shown, purse := v.draw(drawHands), rules.Purse.First(v.World)
	if len(shown) < 2 || shown[0] != name {
		t.Fatalf("the hand shows %q, want %s", shown, name)
	}
	price, err := strconv.Atoi(shown[1])
	before, want := purse.Silk, purse.Silk-price
	if err != nil || slices.Contains(shown, fmt.Sprint("NEEDS ", price-before, " MORE SILK")) || slices.Contains(shown, words.English().Say("towers.hand.too-many")) {
		want = before
	} else if strings.HasPrefix(shown[1], "+") {
		want = before + price
	}
	hand := rules.Hand.First(v.World)
	if v.play(hand.Options[hand.Chosen].Deed.HoldTime()-1, sim.Fire); purse.Silk != want {
		t.Fatalf("the hand showed %q, and a hold took the purse from %d to %d", shown, before, purse.Silk)
	}
}

// still returns a mason with some silk, on a field to which no more spiders come to leave more.
func still(t *testing.T, silk int) *viewing {
	t.Helper()
	v := view(t, rules.Campaign2(), sim.Options{Seed: 1, Players: 1, Wave: 1})
	c.Spawner.RemoveHolders(v.World)
	for nest := range campaign.Marker.Each(v.World) {
		*c.Cooldown.Of(nest) = math.MaxInt32
	}
	rules.Purse.First(v.World).Silk = silk
	return v
}

func TestAHoldBuysWhatTheHandShowsForEachBranchOfEachDesign(t *testing.T) {
	t.Parallel()
	for design := range rules.Designs {
		for _, branch := range []rules.Branch{rules.FirstBranch, rules.SecondBranch} {
			v, form := still(t, 5000), rules.Form(design, branch)
			trunk, name := v.stage.Look.Entry(rules.Form(design, rules.Trunk)).Name, v.stage.Look.Entry(form).Name
			if name == "" || !words.English().Has("towers.form."+form) || !words.English().Has("towers.form."+rules.Form(design, rules.Trunk)) {
				t.Fatalf("%s or its trunk lacks words", form)
			}
			for range design {
				v.tap()
			}
			v.buy(t, trunk)
			v.buy(t, "LEVEL 2")
			if branch == rules.SecondBranch {
				v.tap()
			}
			v.buy(t, name)
			v.buy(t, "LEVEL 4")
			v.buy(t, name) // at the top, which is refused
			if g := rules.Growth.First(v.World); g.Design != design || g.Level != 4 || rules.Works.First(v.World).Branch != branch {
				t.Errorf("%s became %+v", name, g)
			}
			v.tap()
			if v.buy(t, "SELL"); rules.Works.Count(v.World) > 0 {
				t.Errorf("%s was not sold", name)
			}
		}
	}
}

func TestAHandSaysWhyItIsRefusedAndIsQuietOnTheRun(t *testing.T) {
	t.Parallel()
	v := still(t, 3)
	if v.buy(t, "GUN"); !v.stage.Audio.Playing("hand-refuse") {
		t.Error("a refusal is not heard")
	}
	if v.play(3*sim.Second, sim.Left); len(v.draw(drawHands)) > 0 {
		t.Errorf("a hero who runs with an empty purse is shown %q", v.written)
	}
	rules.Purse.First(v.World).Silk = 5000
	for i := range rules.Builder.First(v.World).Slots + 1 {
		*c.Position.Of(systems.Avatar(v.World, 1)) = geom.V(200+float64(i)*(rules.Spacing+20), 20)
		v.tap()
		v.buy(t, v.stage.Look.Entry(rules.Builder.First(v.World).Design.String()).Name)
	}
	if !slices.Contains(v.written, words.English().Say("towers.hand.too-many")) {
		t.Errorf("a hero with all their towers is shown %q", v.written)
	}
}

func TestAmongSpidersAHandOpensOnlyWhenItIsUsed(t *testing.T) {
	t.Parallel()
	v := view(t, rules.Campaign2(), sim.Options{Seed: 1, Players: 1, Wave: 1})
	note := func(design string) bool {
		return slices.Contains(v.draw(drawHands), words.English().Say("towers.form."+design))
	}
	v.play(sim.Second/2, 0)
	alone := note("gun")
	v.play(12*sim.Second, 0)
	beset := note("gun")
	if v.tap(); !alone || beset || !note("scatter") {
		t.Errorf("it speaks: alone %v, among spiders %v, and after a tap %q", alone, beset, v.written)
	}
}

func TestOnceTheNestsAreBurntTheHUDCountsWhatIsLeftToKill(t *testing.T) {
	t.Parallel()
	v := view(t, rules.Campaign2(), sim.Options{Seed: 1, Players: 1, Wave: 1})
	counts := func() bool {
		return slices.Contains(v.draw(func(s *stage.Stage) { stage.DrawNotices(s, s.Area(), ui.R(0, 0, ui.WideW, ui.WideH)) }), words.English().Count("towers.to-kill", spidersLeft(v.World)))
	}
	before := counts()
	for campaign.Marker.Count(v.World) > 0 {
		nest, _ := campaign.Marker.Find(v.World, func(*sim.Entity, *campaign.MarkerData) bool { return true })
		*c.Position.Of(systems.Avatar(v.World, 1)) = *c.Position.Of(nest)
		v.play(1, 0)
	}
	if before || !counts() {
		t.Errorf("it counted before: %v; and now says %q", before, v.written)
	}
}

func TestAFloodIsShownWithItsCountAndCountdown(t *testing.T) {
	t.Parallel()
	v := view(t, rules.Campaign2(), sim.Options{Seed: 1, Players: 1, Wave: 1})
	for rules.Flood.Count(v.World) == 0 && v.Tick < 60*sim.Second {
		v.play(1, 0)
	}
	flood := rules.Flood.First(v.World)
	if flood == nil || !v.stage.Audio.Playing("flood-horn") {
		t.Fatal("no flood was heard")
	}
	v.play(flood.Due-v.Tick-sim.Second, 0)
	if got, want := v.draw(drawFloodBadges), []string{fmt.Sprint("×", flood.Count), "1"}; !slices.Equal(got, want) {
		t.Errorf("a second before it the rim says %q, want %q", got, want)
	}
}

func TestNoNoticeCoversTheFieldAndEachActsBossHasItsTune(t *testing.T) {
	t.Parallel()
	for _, wave := range []int{1, 4, 8, 12} {
		v, read := view(t, rules.Daily2(), sim.Options{Seed: 1, Players: 1, Wave: wave}), ""
		v.stage.Written = func(text string, box image.Rectangle, _ bool) {
			if read += text; float64(box.Max.Y) > hudEdge.News.Bottom() {
				t.Errorf("wave %d: %q is over the field", wave, text)
			}
		}
		for range 20 {
			v.play(sim.Second/2, 0)
			v.draw(func(s *stage.Stage) { stage.DrawNotices(s, s.Area(), ui.R(0, 0, ui.WideW, ui.WideH)) })
		}
		want, tune := v.stage.Names.Of("twist", c.Twist.First(v.World).Name).Line, "towers-campaign"
		if boss := c.Boss.First(v.World); boss != nil {
			want, tune = v.stage.Names.Of("boss", boss.Name).Line, fmt.Sprint("towers-boss-", wave/campaign.ActWaves)
		}
		if !strings.Contains(read, want) || actTune(v.World) != tune {
			t.Errorf("wave %d has the tune %s and says %q, want %s and %q", wave, actTune(v.World), read, tune, want)
		}
	}
	if listed := slices.Concat(actBosses[:]...); !slices.Equal(listed, rules.Campaign2().Offers.Bosses) {
		t.Errorf("the acts' bosses are listed as %q", listed)
	}
}
