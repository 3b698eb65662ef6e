package help

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/render"
)

// section is the pages under one tab. That of the basics has no entries.
type section struct {
	name    string
	entries []entry
}

// entry is a row of a guide, with a small line under it if there is more to say.
type entry struct {
	looks.Entry
	remark       string
	remarkColour ui.Color
}

func sectionsOf(k *kit.Kit, game sim.Game) []section {
	contents := contentsOf(game)
	bosses := bossEntries(k, game, contents.bosses)
	var guide []entry
	for _, row := range k.Look(game).Guide {
		if !slices.ContainsFunc(bosses, func(boss entry) bool { return boss.Name == row.Name }) {
			guide = append(guide, entry{Entry: row})
		}
	}
	lists := slices.DeleteFunc([]section{
		{k.Say("help.guide"), guide},
		{k.Say("help.bosses"), bosses},
		{k.Say("logbook.upgrades"), upgradeEntries(k, game, contents)},
		{k.Say("help.evolutions"), evolutionEntries(k, game, contents.evolutions)},
	}, func(s section) bool { return len(s.entries) == 0 })
	return append([]section{{name: k.Say("help.basics")}}, lists...)
}

func bossEntries(k *kit.Kit, game sim.Game, kinds []string) (entries []entry) {
	for i, kind := range kinds {
		row, listed := guideRow(k.Look(game), k.Say("guide."+game.ID+"."+kind+".name"))
		if !listed { // the newest guide has it, though at the points of its own rules
			row, _ = guideRow(k.Looks.Of(game.ID, game.Mode), row.Name)
			row.Points = ""
		}
		if whole := k.Look(game).Picture(kind); whole != nil {
			row.Icon = whole
		}
		entries = append(entries, entry{row, k.Say("help.act", "act", k.Number(1+i*campaign.Acts/len(kinds))), ui.Muted})
	}
	return entries
}

func guideRow(look *looks.Look, name string) (row looks.Entry, ok bool) {
	if i := slices.IndexFunc(look.Guide, func(row looks.Entry) bool { return row.Name == name }); i >= 0 {
		return look.Guide[i], true
	}
	return looks.Entry{Name: name}, false
}

// upgradeEntries remarks on what a bargain costs, and on what a card leads to.
func upgradeEntries(k *kit.Kit, game sim.Game, contents contents) (entries []entry) {
	look := k.Look(game)
	for _, u := range contents.upgrades {
		e := entry{Entry: cardRow(look, u)}
		if cost := k.Lore(game).Cost(u.name); cost != "" && kit.HasPilots(game) {
			e.remark, e.remarkColour = k.Say("choice.cost")+" "+cost, ui.Red.Mix(ui.White, 0.25)
		}
		for _, evolution := range contents.evolutions {
			if i := slices.Index(evolution.needs[:], u.name); i >= 0 {
				with := heading(look, evolution.needs[1-i])
				e.remark, e.remarkColour = k.Say("choice.leads-to", "with", with)+" "+heading(look, evolution.name), lore.Evolved
			}
		}
		entries = append(entries, e)
	}
	return entries
}

func evolutionEntries(k *kit.Kit, game sim.Game, evolutions []evolution) (entries []entry) {
	look := k.Look(game)
	for _, e := range evolutions {
		needs := k.Say("help.needs", "first", heading(look, e.needs[0]), "second", heading(look, e.needs[1]))
		entries = append(entries, entry{cardRow(look, e.card), needs, lore.Evolved})
	}
	return entries
}

func heading(look *looks.Look, card string) string {
	title, _ := look.Upgrade(card)
	return strings.ToUpper(title)
}

func cardRow(look *looks.Look, c card) looks.Entry {
	_, line := look.Upgrade(c.name)
	sprite := "icon-" + c.icon
	return looks.Entry{Name: heading(look, c.name), Note: line, Icon: func(f *render.Frame) {
		f.Fill(ui.Around(geom.Vec{}, 56, 56), ui.Night) // cards are drawn for a dark ground
		f.Sprite("menu", sprite, ui.Pose{Scale: geom.V(4.0/3, 4.0/3)})
	}}
}
