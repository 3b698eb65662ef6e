package spaceattack

import (
	"slices"
	"strings"
)

// wave is formations that come one after another, and perhaps then a boss.
type wave struct {
	name       string
	formations []formation
	boss       string
}

type formation struct {
	figure  figure
	picture string
	members []member // in the order in which they fly in
}

type member struct {
	breed breedID
	slot  slot
}

// formationOf returns a formation from a picture of its rows, in the breeds' letters with
// dots for gaps. A wheel's rows repeat round their rings.
func formationOf(f figure, picture string) formation { return formation{figure: f, picture: picture} }

// read fills in the members. It panics on a letter that no breed has.
func (f *formation) read(letters map[byte]breedID) {
	for row, line := range strings.Fields(f.picture) {
		size := len(line)
		if f.figure == wheel {
			size = ringSizes[row]
		}
		for column := range size {
			letter := line[column%len(line)]
			if breed, ok := letters[letter]; ok {
				f.members = append(f.members, member{breed, slot{row, column}})
			} else if letter != '.' {
				panic("spaceattack: no breed has the letter " + string(letter))
			}
		}
	}
	if f.figure != wheel && f.figure != raid {
		outward := func(m member) int { return max(m.slot.column, 9-m.slot.column) }
		slices.SortStableFunc(f.members, func(a, b member) int { return outward(a) - outward(b) })
	}
}

// WaveNames returns the titles of the campaign's waves.
func WaveNames() (names []string) {
	for _, wave := range wavesV1() {
		names = append(names, wave.name)
	}
	return names
}
