package spaceattack

// design is a wave that a course can draw, or the flights that escort a boss.
type design struct {
	id      string
	act     int
	parts   []part
	flights []flightPlan // read from the parts
}

// designsV2 gives each wave an idea of its own. Its last part is never a raid, so that it ends with a kill.
func designsV2() []design {
	wave := func(act int, id string, parts ...part) design { return design{id: id, act: act, parts: parts} }
	type p = part
	return []design{
		wave(0, "vanguard",
			p{block, ranks, "dg"}, p{raid, brace, "dg"}, p{block, wedges, "dgg"}, p{ripple, diamond, "dgw"},
			p{block, keep, "dgg"}, p{shear, towers, "dgw"}),
		wave(0, "shield-wall",
			p{block, ranks, "sd"}, p{ripple, crescent, "dgs"}, p{raid, brace, "sd"}, p{block, arrow, "sgw"},
			p{block, towers, "sdg"}, p{shear, checkers, "sdw"}),
		wave(0, "crosshairs",
			p{block, arrow, "ddn"}, p{raid, triple, "dg"}, p{ripple, crescent, "dgn"}, p{shear, ranks, "dg"},
			p{block, towers, "dgn"}),
		wave(0, "carousel",
			p{wheel, eye, "ddg"}, p{raid, brace, "dg"}, p{wheel, halo, "dgg"}, p{wheel, eye, "dgw"},
			p{wheel, orrery, "ddg"}, p{ripple, wedges, "dgw"}),
		wave(0, "powder-keg",
			p{block, seeded, "ddb"}, p{raid, brace, "db"}, p{ripple, keep, "dgb"}, p{wheel, eye, "dbw"},
			p{block, mat, "dgb"}, p{shear, seeded, "dgb"}),
		wave(0, "nursery",
			p{block, diamond, "ddp"}, p{raid, brace, "dg"}, p{ripple, crescent, "dgp"}, p{block, ranks, "dg"},
			p{block, wedges, "dgp"}, p{shear, arrow, "dgp"}),
		wave(0, "snatchers",
			p{ripple, ranks, "dg"}, p{block, towers, "dgw"}, p{raid, brace, "dw"}, p{block, sentries, "dgw"},
			p{ripple, arrow, "dgw"}, p{shear, diamond, "dgw"}),
		wave(0, "fly-past",
			p{raid, triple, "dg"}, p{block, wedges, "ddf"}, p{raid, torrent, "dg"}, p{ripple, ranks, "dg"},
			p{raid, brace, "gd"}, p{block, checkers, "dgf"}),

		wave(1, "minefield",
			p{block, towers, "dgm"}, p{raid, triple, "dg"}, p{ripple, sentries, "dgm"}, p{wheel, eye, "dgm"},
			p{shear, mat, "dgm"}, p{raid, brace, "gs"}, p{ripple, keep, "dgm"}, p{block, diamond, "sgw"}),
		wave(1, "brood",
			p{block, arrow, "dgc"}, p{raid, triple, "ds"}, p{wheel, eye, "dgc"}, p{ripple, mat, "dgw"},
			p{raid, brace, "gg"}, p{block, diamond, "dgc"}, p{shear, crescent, "sgc"}),
		wave(1, "moth-light",
			p{block, diamond, "dgo"}, p{raid, triple, "dg"}, p{wheel, eye, "dgo"}, p{ripple, seeded, "dgb"},
			p{shear, ranks, "gw"}, p{wheel, halo, "ddb"}, p{ripple, arrow, "dgo"}, p{block, towers, "sgo"}),
		wave(1, "low-flying",
			p{ripple, towers, "dgf"}, p{raid, torrent, "dg"}, p{block, sentries, "dgf"}, p{shear, wedges, "sgw"},
			p{raid, triple, "gs"}, p{block, mat, "dgf"}, p{wheel, halo, "dgf"}),
		wave(1, "clockwork",
			p{wheel, halo, "dgn"}, p{wheel, orrery, "dgb"}, p{raid, brace, "sg"}, p{wheel, eye, "sgo"},
			p{wheel, eye, "dwc"}, p{raid, triple, "dg"}, p{wheel, halo, "sgm"}, p{wheel, orrery, "dgg"},
			p{wheel, orrery, "dgw"}),
		wave(1, "hatchery",
			p{block, sentries, "dgp"}, p{raid, triple, "ds"}, p{ripple, keep, "dgp"}, p{block, mat, "dgw"},
			p{raid, brace, "gd"}, p{wheel, halo, "dgp"}, p{shear, seeded, "dgp"}),
		wave(1, "firing-line",
			p{block, sentries, "sgn"}, p{raid, triple, "dg"}, p{shear, keep, "dgn"}, p{ripple, checkers, "sgw"},
			p{wheel, eye, "dgn"}, p{raid, triple, "sd"}, p{ripple, bulwark, "dgn"}, p{block, mat, "dgn"}),
		wave(1, "iron-curtain",
			p{block, mat, "sgw"}, p{raid, torrent, "sg"}, p{shear, seeded, "sgb"}, p{ripple, arrow, "sgm"},
			p{raid, triple, "sg"}, p{wheel, orrery, "sdb"}, p{shear, keep, "sgw"}, p{block, bulwark, "sdb"}),

		wave(2, "phalanx",
			p{block, bulwark, "sgn"}, p{raid, torrent, "sw"}, p{shear, mat, "sgm"}, p{ripple, seeded, "sgb"},
			p{block, ranks, "sw"}, p{wheel, orrery, "sgb"}, p{block, bulwark, "sgw"}),
		wave(2, "crossfire",
			p{ripple, sentries, "ggn"}, p{raid, triple, "gw"}, p{block, arrow, "sgf"}, p{wheel, orrery, "dgn"},
			p{shear, towers, "ggo"}, p{block, mat, "dgf"}),
		wave(2, "royal-guard",
			p{block, mat, "gww"}, p{raid, torrent, "gw"}, p{wheel, eye, "gwc"}, p{ripple, diamond, "swn"},
			p{raid, triple, "ww"}, p{block, keep, "gwn"}, p{wheel, orrery, "gwb"}, p{shear, bulwark, "ggw"}),
		wave(2, "hornets-nest",
			p{block, crescent, "dgh"}, p{raid, triple, "gs"}, p{ripple, bulwark, "dgp"}, p{wheel, eye, "ggh"},
			p{block, seeded, "sgb"}, p{shear, keep, "dgp"}),
		wave(2, "dust-storm",
			p{ripple, sentries, "dgo"}, p{raid, torrent, "dg"}, p{wheel, halo, "dgo"}, p{block, mat, "sgw"},
			p{shear, checkers, "ggf"}, p{ripple, seeded, "dgb"}, p{block, keep, "ggo"}),
		wave(2, "armada",
			p{block, arrow, "ggc"}, p{raid, torrent, "gs"}, p{ripple, mat, "dgc"}, p{wheel, orrery, "dgb"},
			p{shear, wedges, "swm"}, p{raid, triple, "dg"}, p{ripple, crescent, "ggc"}, p{block, towers, "sgc"}),
		wave(2, "maelstrom",
			p{wheel, orrery, "dgb"}, p{wheel, halo, "ggf"}, p{raid, triple, "sg"}, p{wheel, orrery, "dgm"},
			p{wheel, eye, "swo"}, p{raid, torrent, "dg"}, p{wheel, halo, "sgn"}, p{wheel, orrery, "ggp"}),
		wave(2, "legion",
			p{raid, torrent, "dg"}, p{block, bulwark, "ddb"}, p{ripple, mat, "dgn"}, p{raid, torrent, "gs"},
			p{shear, bulwark, "dgm"}, p{wheel, orrery, "ddw"}, p{ripple, bulwark, "dgw"}, p{block, mat, "ggo"}),

		wave(0, bossKindMantis, p{raid, brace, "dd"}),
		wave(0, bossKindStag, p{raid, brace, "dg"}),
		wave(1, bossKindHive, p{raid, brace, "dg"}, p{raid, brace, "bd"}),
		wave(1, bossKindJailer, p{block, wings, "w"}, p{raid, brace, "dg"}),
		wave(2, bossKindEmpress, p{raid, brace, "gs"}, p{block, flanks, "dg"}),
		wave(2, bossKindMonarch, p{raid, brace, "dg"}, p{block, wings, "g"}),
	}
}
