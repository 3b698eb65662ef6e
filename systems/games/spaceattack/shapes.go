package spaceattack

import (
	"slices"
	"strings"
)

// A shape is a picture of a formation's rows. A design casts its parts: a is the rank and
// file, b the second line and x the specialists. A capital is a leader. In a wheel or a raid
// each row is a flight, and elsewhere a flier follows the nearest leader.
const (
	ranks    = `.bbbBbbbb. .aaaaAaaa. ..aaAaaa..`
	wedges   = `bb.bxxb.bb .bbB..Bbb. aa.a..a.aa .aaa..aaa. ..A....A..`
	towers   = `.x..bb..x. bbb.bb.bbb bBb.bB.bBb aaa.aa.aaa`
	arrow    = `x........x bb..bb..bb aBb.aa.bBa .aa.aa.aa. ...aAaa...`
	crescent = `Bb..xx..bB bb......bb aaa....aaa .aaa..aaa. ..aA..Aa..`
	diamond  = `....xx.... ..bbbbbb.. aAabBbbaAa .aaa..aaa. ..a....a..`
	checkers = `b.b.xx.b.b .B.b..b.B. a.a.aa.a.a .a.a.Aa.a. a...aa...a`
	keep     = `x.bbBbbb.x bb......bb Aa.axxa.aA aa.aAaa.aa`
	sentries = `x..x..x..x .bBb..bBb. aaaa..aaaa ...aAaa...`
	mat      = `bbBbxxbBbb aaaaaaaaaa aAaaaAaaAa ..a.aa.a..`
	seeded   = `bbxbBbbxbb aaaaaaaaaa Aaxa..axaA aaaa..aaaa`
	bulwark  = `.x.xBbx.x. bbbbbbbbbb aAaaaaaaAa aaa.aA.aaa aaa.aa.aaa`
	flanks   = `bBb....bBb aaa....aaa`
	wings    = `a........a Aa......aA aa......aa`

	eye     = `x Bbbbbbbb Aaaaaaaaaaaaaa`
	halo    = `x Bbxbbbxb . Aaaaaaaaaaaaaaaaaaaa`
	orrery  = `x Bbbbbbbb Aaaxaaaaaaxaaa Aaaaaaaaaaaaaaaaaaaa`
	brace   = `Aaaaaaaa Bbbbbbbb`
	triple  = `Aaaaaaaa Bbbbbbbb Aaaaaaab`
	torrent = `Aaaaaaaa Bbbbbbbb Aabababa Baaaaaab`
)

// part is a formation or a raid of a design.
type part struct {
	figure figure
	shape  string
	cast   string // the letters of the breeds that play a, b and x
}

// flightPlan is fliers that come on together, in file.
type flightPlan struct {
	flight
	figure  figure
	members []member // the leader first
	opens   bool     // it is the first of its part
}

// flightsOf deals the members of a design's parts out to their leaders, and gives each flight
// a route. The number of the design varies those.
func (t *campaign2) flightsOf(parts []part, number int) (plans []flightPlan) {
	for i, p := range parts {
		for j, plan := range t.dealOut(p) {
			patterns := entryPatterns
			if p.figure == raid {
				patterns = paradePatterns
			}
			plan.flight, plan.figure, plan.opens = patterns[(number+i)%len(patterns)][j%flights], p.figure, j == 0
			if plan.side == both {
				plan.side = float64(1 - j%2*2)
			}
			plans = append(plans, plan)
		}
	}
	return plans
}

func (t *campaign2) dealOut(p part) (plans []flightPlan) {
	var followers []member
	for row, line := range strings.Fields(p.shape) {
		for column, letter := range []byte(line) {
			if letter == '.' {
				continue
			}
			role := strings.IndexByte("abx", letter|' ')
			m := member{breedID(slices.IndexFunc(t.breeds, func(b breed) bool { return b.letter == p.cast[role] })), slot{row, column}}
			if letter < 'a' {
				plans = append(plans, flightPlan{members: []member{m}})
			} else {
				followers = append(followers, m)
			}
		}
	}
	for _, m := range followers {
		nearest := &plans[0]
		for i := range plans {
			if p.apart(plans[i].members[0].slot, m.slot) < p.apart(nearest.members[0].slot, m.slot) {
				nearest = &plans[i]
			}
		}
		nearest.members = append(nearest.members, m)
	}
	return plans
}

// apart returns how far one slot is from another, for choosing a leader.
func (p part) apart(a, b slot) int {
	rows, columns := a.row-b.row, a.column-b.column
	if p.figure == wheel || p.figure == raid || p.shape == ranks {
		columns = 0
	}
	return rows*rows + columns*columns
}
