package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks"
)

// reader is a page with a screen reader.
type reader struct {
	page
	heard   []string
	keepTab bool
}

func (*reader) SetLanguage(string)     {}
func (r *reader) Announce(text string) { r.heard = append(r.heard, text) }
func (r *reader) ClaimTab(claim bool)  { r.keepTab = claim }

// listening returns a player, and what checks that they have heard some words since it was last called.
func listening(t *testing.T, settings ...string) (*player, *reader, func(...string)) {
	r := new(reader)
	p := arriving(t, folder(t, settings...), r)
	p.seen = func() {
		if p.ticks%4 == 0 {
			p.Draw()
		}
	}
	p.wait(moment)
	return p, r, func(parts ...string) {
		t.Helper()
		heard := strings.Join(strings.Fields(strings.Join(r.heard, " ")), " ")
		for _, part := range parts {
			if !strings.Contains(heard, part) {
				t.Errorf("in %q, %q is not in what was heard: %s", p.title(), part, heard)
			}
		}
		r.heard = nil
	}
}

func TestAScreenReaderHearsEachItemCardAndResult(t *testing.T) {
	t.Parallel()
	p, r, hears := listening(t)
	hears("ASTEROIDS", "SETTINGS")
	p.press(ebiten.KeyArrowRight)
	hears("TOWERS CLASSIC, 1 of", "No weapon but your towers")
	if p.wait(10 * sim.Second); len(r.heard) > 0 {
		t.Errorf("left alone, the menu said %q", r.heard)
	}
	p.press(ebiten.KeyArrowLeft)
	for i, item := range p.Menu().Items {
		if !item.Bare {
			p.walkTo(i, p.tapArrow)
			p.wait(8)
			hears(item.Label + ", ")
		}
	}
	keyboard.choose(p, p.item("SETTINGS"))
	p.wait(moment)
	p.press(ebiten.KeyArrowDown)
	hears("MUSIC: 60%", "How loud the tunes are")
	p.press(ebiten.KeyArrowRight)
	hears("MUSIC: 70%")
	p.press(ebiten.KeyEscape)
	keyboard.choose(p, p.item("CAMPAIGN"))
	p.wait(moment)
	hears("SCOUT")
	p.press(ebiten.KeyArrowRight)
	hears("SHEPHERD, 1 of 4", "Throws a well", "LOCKED")
	p.press(ebiten.KeyArrowLeft, ebiten.KeyEnter)

	p.Running().Options.Invincible = true
	if p.playWell(5 * sim.Second); strings.Contains(strings.Join(r.heard, ""), "SCORE") {
		t.Errorf("the fight was read out: %q", r.heard)
	}
	p.unseen(func() { p.playToChoice(campaign.PickUpgrade) })
	p.wait(2 * sim.Second)
	title := func(card int) string {
		name, _ := looks.Of("asteroids", "campaign").Upgrade(p.pick().Offers[card].Name)
		return strings.ToUpper(name)
	}
	hears(title(0), title(1), title(2))
	p.press(ebiten.KeyArrowRight)
	if heard := strings.Join(r.heard, " "); strings.Contains(heard, title(0)) {
		t.Errorf("a card that has no focus was read: %s", heard)
	}
	hears(title(2), "3 of 3")
	p.press(ebiten.KeyEnter)
	p.unseen(p.giveUp)
	p.toResults()
	p.wait(2 * sim.Second)
	hears(words.English().Number(p.Running().Score), "PLAY AGAIN, 1 of")
}

func TestTabIsTheGamesOnlyWhileItIsOfUse(t *testing.T) {
	t.Parallel()
	p, r, _ := listening(t, `"keys":{"p1-alt":["Tab"]}`)
	var claimed []bool
	for _, do := range []func(){
		func() {}, func() { p.start("towers", "classic") }, func() { p.press(ebiten.KeyEscape) },
		func() { p.choose("SETTINGS", "KEYBOARD") }, func() { p.press(ebiten.KeyEnter) },
	} {
		do()
		p.wait(moment)
		claimed = append(claimed, r.keepTab)
	}
	if !slices.Equal(claimed, []bool{false, true, false, false, true}) {
		t.Errorf("in the menu, a run, its pause, the bindings and awaiting a key: %v", claimed)
	}
}
