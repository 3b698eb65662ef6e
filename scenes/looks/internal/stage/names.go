package stage

import (
	"strings"

	"github.com/arcade/arcade/scenes/internal/lore"
)

// Names gives the shown words for what the rules know by an id. It remembers them,
// since a HUD asks on every frame.
type Names struct {
	look  *Look
	known map[[2]string]Name // by sort and id
}

// Name is the shown words for an id.
type Name struct {
	Title   string
	Heading string // the title in capitals
	Line    string // what it does
}

// Slug is [lore.Slug].
func Slug(id string) string { return lore.Slug(id) }

// Lore returns the words of a campaign with pilots.
func (l *Look) Lore() lore.Book { return lore.Book{Words: l.Words, Game: l.Game} }

// Describe returns the title and line of an "upgrade", a "twist" or a "boss", which
// has no line under rules 1. With pilots there are also "hazard", "design" and "goal",
// and a twist that the rules have changed has its new line in ID.piloted.
func (l *Look) Describe(sort, id string) (title, line string) {
	if l.piloted && sort == "upgrade" {
		sort = "card"
	}
	if id = sort + "." + l.Game + "." + lore.Slug(id); sort == "boss" && !l.piloted {
		return l.Words.Say(id), ""
	}
	if l.piloted && l.Words.Has(id+".piloted") {
		return l.Words.Say(id + ".name"), l.Words.Say(id + ".piloted")
	}
	return l.Words.Say(id + ".name"), l.Words.Say(id + ".line")
}

func (n *Names) use(look *Look) {
	if n.look != look {
		*n = Names{look, map[[2]string]Name{}}
	}
}

// Of is [Look.Describe], remembered.
func (n *Names) Of(sort, id string) Name {
	key := [2]string{sort, id}
	if _, ok := n.known[key]; !ok {
		title, line := n.look.Describe(sort, id)
		n.known[key] = Name{title, strings.ToUpper(title), line}
	}
	return n.known[key]
}
