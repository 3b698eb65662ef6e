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
	members []member // in the order in which they fly in
}

type member struct {
	breed int
	slot  slot
}

// draw reads a formation from a picture of its rows: drone, guard, warden,
// shielded, sNiper, mine-layer and carrier. A wheel's rows repeat round their rings.
func draw(f figure, picture string) formation {
	breeds := map[byte]int{'d': drone, 'g': guard, 'w': warden, 's': shielded, 'n': sniper, 'm': mineLayer, 'c': carrier}
	var members []member
	for row, line := range strings.Fields(picture) {
		size := len(line)
		if f == wheel {
			size = ringSizes[row]
		}
		for column := range size {
			if breed, ok := breeds[line[column%len(line)]]; ok {
				members = append(members, member{breed, slot{row, column}})
			}
		}
	}
	if f != wheel && f != raid {
		outward := func(m member) int { return max(m.slot.column, 9-m.slot.column) }
		slices.SortStableFunc(members, func(a, b member) int { return outward(a) - outward(b) })
	}
	return formation{f, members}
}

// wavesV1 brings each new breed on among plain company, and mixes it in later.
func wavesV1() []wave {
	return []wave{
		{name: "First contact", formations: []formation{
			draw(block, `gg......gg .gg....gg. ..dd..dd.. ...dddd... ....dd....`),
			draw(raid, `dddddddd gggggggg`),
			draw(ripple, `....ww.... ..gggggg.. .dddddddd. dd.d..d.dd`),
		}},
		{name: "Shield wall", formations: []formation{
			draw(block, `..gggggg.. ..dddddd.. ..s.ss.s..`),
			draw(raid, `dddddddd ssssssss gggggggg`),
			draw(shear, `..w....w.. .ggg..ggg. .dddddddd. .s.s..s.s.`),
			draw(block, `...wggw... ..gddddg.. .gd.dd.dg. .s.d..d.s. s...ss...s`),
		}},
		{name: "Crosshairs", formations: []formation{
			draw(block, `.n......n. .gg....gg. .dddddddd. ...dddd...`),
			draw(raid, `gggggggg dddddddd gggggggw`),
			draw(ripple, `n...ww...n .g.gggg.g. ..dddddd.. ..s.dd.s.. ....ss....`),
			draw(shear, `..n.nn.n.. gg.gggg.gg .dddddddd. s..s..s..s`),
		}},
		{name: "The Mantis", boss: bossMantis, formations: []formation{
			draw(shear, `.g.g..g.g. ..dddddd.. .d.d..d.d.`),
		}},
		{name: "Minefield", formations: []formation{
			draw(block, `.m..mm..m. .gggggggg. dd.dddd.dd d...dd...d`),
			draw(raid, `dddddddd gggggggw dsdsdsds`),
			draw(ripple, `m.n....n.m gg..ww..gg .gggggggg. ..dddddd.. ...ssss...`),
			draw(wheel, `w mg d`),
		}},
		{name: "Brood", formations: []formation{
			draw(block, `..c....c.. g...gg...g gdddggdddg .dddddddd.`),
			draw(raid, `gggggggw dddddddd ssssssss gggggggw`),
			draw(shear, `.c..nn..c. ...gggg... mddddddddm .ss.ss.ss.`),
			draw(wheel, `c g dddddds`),
		}},
		{name: "Wheels", formations: []formation{
			draw(wheel, `w gn g d.`),
			draw(raid, `wddddddw gggggggg sgsgsgsg wggggggw`),
			draw(shear, `w.m.ww.m.w gggggggggg dddddddddd s.s.ss.s.s`),
			draw(wheel, `c mgng g sd`),
			draw(wheel, `n w. s gd`),
		}},
		{name: "The Hive", boss: bossHive, formations: []formation{
			draw(ripple, `..c....c.. m...ww...m gggggggggg .d.d..d.d.`),
			draw(wheel, `c m. g d`),
		}},
		{name: "Phalanx", formations: []formation{
			draw(block, `.n.w..w.n. .gggggggg. .gggggggg. .ssssssss. ssssssssss`),
			draw(raid, `ssssssss wggggggw ssssssss wwwwwwww`),
			draw(shear, `mm.wwww.mm gggggggggg ssssssssss dddddddddd`),
			draw(ripple, `.c..nn..c. ...wwww... sggggggggs .ssddddss. ...ssss...`),
		}},
		{name: "Crossfire", formations: []formation{
			draw(ripple, `nn..ww..nn .gggggggg. ..mggggm.. .dddssddd. ss......ss`),
			draw(raid, `wgwgwgwg ssssssss gggggggg wgwgwgwg`),
			draw(wheel, `c n wgggggg sd`),
			draw(shear, `n.c.nn.c.n w...ww...w gggggggggg mdmddddmdm .ssssssss.`),
		}},
		{name: "Royal guard", formations: []formation{
			draw(block, `n.wwwwww.n .gggggggg. mwwwwwwwwm .gggggggg. ssssssssss`),
			draw(raid, `wwwwwwww swswswsw gggggggg wwwwwwww ssssssss`),
			draw(wheel, `c wn mgggwgg s`),
			draw(ripple, `c..c..c..c .n..nn..n. wwmwwwwmww gggggggggg ssssssssss`),
		}},
		{name: "The Empress", boss: bossEmpress, formations: []formation{
			draw(block, `n.w.ww.w.n ggg.gg.ggg gggggggggg .ssssssss.`),
			draw(raid, `wggggggw sdsdsdsd wggggggw`),
		}},
	}
}

// WaveNames returns the titles of the campaign's waves.
func WaveNames() (names []string) {
	for _, wave := range wavesV1() {
		names = append(names, wave.name)
	}
	return names
}
