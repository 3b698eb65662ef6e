package towers

import (
	"slices"

	cc "github.com/arcade/arcade/internal/campaign"
)

// waveDesign is a wave that a course can draw.
type waveDesign struct {
	id    string
	nests int
	packs []pack // one from a single side is a flood; the seed turns the sides about
}

// needsAnAnswer reports whether it has a spider against which some towers are of little use.
func (d waveDesign) needsAnAnswer() bool {
	return slices.ContainsFunc(d.packs, func(p pack) bool {
		return slices.Contains([]breedID{armoured, shieldback, drifter, burrower, amber}, p.breed)
	})
}

// waveDesigns are each act's. All of the first have a nest, so that no run begins with standing still.
var waveDesigns = [cc.Acts][]waveDesign{{
	{"first-threads", 2, []pack{{common, 42, 0, 36, around}, {common, 28, 31, 36, west}}},
	{"hedge-runners", 1, []pack{{common, 38, 0, 36, around}, {runner, 11, 14, 18, east}, {runner, 18, 34, 39, west}}},
	{"tin-soldiers", 1, []pack{{common, 42, 0, 38, around}, {armoured, 4, 7, 24, around}, {armoured, 6, 31, 36, north}}},
	{"thistledown", 2, []pack{{common, 32, 0, 36, around}, {drifter, 10, 14, 18, north}, {drifter, 18, 32, 37, south}}},
	{"molehills", 1, []pack{{common, 42, 0, 38, around}, {burrower, 8, 7, 36, around}, {common, 12, 29, 33, east}}},
	{"pickpockets", 2, []pack{{common, 40, 0, 36, around}, {thief, 6, 11, 36, around}, {common, 18, 24, 28, south}}},
	{"three-nests", 3, []pack{{common, 38, 0, 38, around}, {spitter, 5, 12, 34, around}, {runner, 10, 34, 38, north}}},
	{"shield-drill", 1, []pack{{common, 42, 0, 38, around}, {shieldback, 4, 7, 21, around}, {shieldback, 8, 31, 35, west}}},
}, {
	{"phalanx", 1, []pack{{common, 96, 0, 43, around}, {shieldback, 19, 12, 17, west}, {shieldback, 22, 36, 41, east}, {spitter, 13, 14, 40, around}}},
	{"amber-road", 2, []pack{{common, 80, 0, 43, around}, {amber, 26, 12, 18, east}, {amber, 35, 36, 42, south}, {runner, 26, 22, 41, around}}},
	{"undermining", 2, []pack{{common, 96, 0, 43, around}, {burrower, 26, 5, 41, around}, {common, 64, 34, 39, north}}},
	{"kite-season", 1, []pack{{common, 70, 0, 43, around}, {drifter, 42, 12, 17, north}, {drifter, 64, 35, 41, west}, {armoured, 13, 10, 39, around}}},
	{"the-looms", 2, []pack{{common, 112, 0, 43, around}, {weaver, 14, 2, 38, around}, {armoured, 16, 31, 36, east}, {runner, 26, 38, 42, west}}},
	{"nursery", 3, []pack{{common, 90, 0, 43, around}, {broodMother, 11, 5, 36, around}, {spiderling, 80, 34, 38, south}, {spitter, 13, 14, 38, around}}},
	{"the-heist", 1, []pack{{common, 96, 0, 43, around}, {thief, 19, 10, 41, around}, {common, 58, 19, 24, west}, {runner, 32, 38, 42, east}}},
	{"four-winds", 0, []pack{{common, 54, 6, 10, west}, {runner, 35, 17, 21, north}, {armoured, 19, 26, 30, east}, {common, 90, 38, 43, south}}},
}, {
	{"iron-tide", 1, []pack{{common, 153, 0, 48, around}, {armoured, 37, 10, 16, west}, {shieldback, 37, 26, 31, north}, {armoured, 31, 41, 46, east}, {spitter, 17, 12, 46, around}}},
	{"white-sky", 2, []pack{{common, 119, 0, 48, around}, {drifter, 85, 11, 16, north}, {drifter, 119, 38, 45, south}, {shieldback, 24, 14, 43, around}, {weaver, 10, 10, 41, around}}},
	{"hollow-earth", 2, []pack{{common, 153, 0, 48, around}, {burrower, 44, 4, 46, around}, {amber, 41, 24, 29, east}, {common, 102, 41, 46, west}}},
	{"great-hatching", 4, []pack{{common, 170, 0, 48, around}, {broodMother, 20, 5, 41, around}, {spiderling, 153, 19, 23, west}, {spiderling, 187, 42, 46, north}, {shieldback, 24, 12, 46, around}}},
	{"wild-hunt", 1, []pack{{common, 153, 0, 48, around}, {runner, 61, 11, 16, east}, {runner, 85, 38, 44, west}, {shieldback, 27, 17, 41, around}, {thief, 17, 12, 43, around}}},
	{"avalanche", 0, []pack{{common, 119, 6, 11, north}, {amber, 44, 18, 23, west}, {shieldback, 34, 30, 35, south}, {common, 170, 43, 48, east}}},
	{"siege", 2, []pack{{common, 170, 0, 48, around}, {spitter, 31, 4, 44, around}, {weaver, 20, 7, 43, around}, {shieldback, 34, 19, 24, south}, {armoured, 24, 40, 45, north}}},
	{"menagerie", 3, []pack{
		{common, 136, 0, 48, around}, {drifter, 51, 10, 14, east}, {burrower, 20, 12, 43, around}, {amber, 34, 24, 28, south}, {shieldback, 31, 40, 44, west},
		{broodMother, 8, 14, 40, around},
	}},
}}

// broods are what comes with each act's boss.
var broods = [cc.Acts][]pack{
	{{common, 40, 6, 66, around}, {common, 16, 28, 31, east}},
	{{common, 70, 6, 76, around}, {runner, 20, 20, 70, around}, {shieldback, 14, 10, 50, around}, {common, 36, 30, 34, east}},
	{{common, 110, 5, 85, around}, {shieldback, 30, 4, 40, around}, {burrower, 14, 8, 50, around}, {runner, 30, 20, 76, around}, {common, 70, 28, 32, west}, {common, 90, 56, 61, east}},
}
