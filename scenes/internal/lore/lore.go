// Package lore finds the shown words for what a campaign with pilots knows by an id.
// A game's entries are SORT.GAME.ID.PART, such as pilot.asteroids.scout.weapon, so
// no screen needs to know which game it shows.
package lore

import (
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/words"
)

// Book is one game's words, in one language.
type Book struct {
	Words *words.Catalogue
	Game  string
}

// Entry is what something is called, and what it does.
type Entry struct{ Name, Line string }

// Slug returns an id of the rules as the catalogue spells it: "Rapid fire" is "rapid-fire".
func Slug(id string) string { return strings.ReplaceAll(strings.ToLower(id), " ", "-") }

// Say is [words.Catalogue.Say], but that a game may have words of its own for an entry: own.GAME.ID.
func (b Book) Say(id string, pairs ...string) string {
	if own := "own." + b.Game + "." + id; b.Words.Has(own) {
		id = own
	}
	return b.Words.Say(id, pairs...)
}

func (b Book) key(sort, id string) string { return sort + b.Game + "." + Slug(id) }

func (b Book) entry(sort, id string) Entry {
	key := b.key(sort, id)
	return Entry{b.Words.Say(key + ".name"), b.Words.Say(key + ".line")}
}

// Pilot is what a pilot is called, and how it plays.
type Pilot struct{ Name, Weapon, Alt, Drawback string }

// Pilot returns a pilot's words.
func (b Book) Pilot(id string) Pilot {
	part := func(name string) string { return b.Words.Say(b.key("pilot.", id) + "." + name) }
	return Pilot{part("name"), part("weapon"), part("alt"), part("drawback")}
}

// Tier returns a tier's name, and the rule that it adds.
func (b Book) Tier(n int) Entry { return b.entry("tier.", strconv.Itoa(n)) }

// TierTitle returns a tier's number and name, in capitals.
func (b Book) TierTitle(n int) string {
	return b.Words.Say("hangar.tier", "tier", b.Words.Number(n), "name", strings.ToUpper(b.Tier(n).Name))
}

// Hazard returns a route's.
func (b Book) Hazard(id string) Entry { return b.entry("hazard.", id) }

// Boss returns a boss's words.
func (b Book) Boss(id string) Entry { return b.entry("boss.", id) }

// Design returns a wave's words.
func (b Book) Design(id string) Entry { return b.entry("design.", id) }

// Goal returns the words for a kind of marker. Its line says what to do.
func (b Book) Goal(kind string) Entry { return b.entry("goal.", kind) }

// Card returns an upgrade's or an evolution's words.
func (b Book) Card(name string) Entry { return b.entry("card.", name) }

// Figure returns the label of the number on a card.
func (b Book) Figure(card string) string { return b.Words.Say(b.key("card.", card) + ".figure") }

// Cost returns what a bargain takes away, or "" for any other card.
func (b Book) Cost(card string) string {
	if key := b.key("card.", card) + ".cost"; b.Words.Has(key) {
		return b.Words.Say(key)
	}
	return ""
}

// Source names something that deals damage: a shot's sprite, or any other thing's kind.
func (b Book) Source(id string) string { return b.Words.Say(b.key("source.", id)) }
