package asteroids

import "github.com/arcade/arcade/internal/geom"

// sector is one wave of the campaign.
type sector struct {
	SectorData
	zones    []placedZone
	arrivals []arrival
	comets   float64 // seconds between them; 0 for none
}

// arrival is a number of one thing, the first after some seconds.
type arrival struct {
	what         string
	row          int // of the rocks or the bosses; for saucers, 1 is a small one
	count        int
	after, every float64
}

func sectorsV1() []sector {
	rocks := func(row, count int, after, every float64) arrival {
		return arrival{orderRock, row, count, after, every}
	}
	mines := func(count int, after, every float64) arrival { return arrival{orderMine, 0, count, after, every} }
	hunters := func(count int, after, every float64) arrival { return arrival{orderHunter, 0, count, after, every} }
	saucers := func(row, count int, after float64) arrival { return arrival{orderSaucer, row, count, after, 18} }
	boss := func(row int) []arrival { return []arrival{{orderBoss, row, 1, 1.5, 0}} }
	well := func(x, y float64) placedZone { return placedZone{geom.V(x, y), ZoneData{Type: Well, Radius: 210}} }
	lane := func(y, way float64) placedZone {
		return placedZone{geom.V(field.W/2, y), ZoneData{Type: Lane, Radius: 56, Way: way}}
	}
	nebula := func(x, y float64) placedZone { return placedZone{geom.V(x, y), ZoneData{Type: Nebula, Radius: 135}} }
	return []sector{
		{
			SectorData: SectorData{"The Shallows", "Crystals charge your shield and buy ships"},
			arrivals:   []arrival{rocks(rockLarge, 3, 0, 0), rocks(rockLarge, 3, 14, 6), saucers(0, 1, 12)},
		}, {
			SectorData: SectorData{"Trade Winds", "Red rocks explode: shoot them from afar"},
			zones:      []placedZone{lane(130, 1), lane(446, -1)},
			arrivals:   []arrival{rocks(rockLarge, 3, 0, 0), rocks(rockExplosive, 5, 0, 6), rocks(rockLarge, 4, 10, 6)},
		}, {
			SectorData: SectorData{"The Drain", "Wells bend shots. Armour has one gap"},
			zones:      []placedZone{well(250, 200)},
			arrivals:   []arrival{rocks(rockArmoured, 4, 0, 8), rocks(rockLarge, 2, 0, 0), rocks(rockLarge, 3, 12, 8), rocks(rockExplosive, 2, 10, 14), saucers(0, 1, 20)},
		}, {
			SectorData: SectorData{"The Colossus", "Keep out of its path"},
			arrivals:   boss(bossColossus),
		}, {
			SectorData: SectorData{"The Murk", "Nebulae drag. Mines wake when you are near"},
			zones:      []placedZone{nebula(240, 170), nebula(790, 410)},
			arrivals:   []arrival{rocks(rockLarge, 4, 0, 0), mines(3, 0, 0), mines(9, 10, 3.5), rocks(rockLarge, 5, 8, 6), saucers(1, 1, 24)},
		}, {
			SectorData: SectorData{"Comet Alley", "Comets keep to their lines, and carry cargo"},
			zones:      []placedZone{lane(160, -1)},
			arrivals:   []arrival{rocks(rockLarge, 4, 0, 0), rocks(rockLarge, 8, 6, 5), rocks(rockArmoured, 3, 8, 13), rocks(rockExplosive, 4, 4, 10)},
			comets:     5,
		}, {
			SectorData: SectorData{"The Ambush", "Hunters aim before they fire: move"},
			zones:      []placedZone{well(800, 180), nebula(220, 400)},
			arrivals:   []arrival{hunters(1, 2, 0), hunters(8, 12, 4.5), rocks(rockLarge, 4, 0, 0), rocks(rockLarge, 8, 8, 5), mines(4, 20, 6), rocks(rockArmoured, 2, 15, 15)},
		}, {
			SectorData: SectorData{"The Mothership", "Slip between its beams"},
			arrivals:   boss(bossMothership),
		}, {
			SectorData: SectorData{"Twin Stars", "Two wells, and everything falls"},
			zones:      []placedZone{well(220, 170), well(804, 406)},
			arrivals:   []arrival{rocks(rockLarge, 6, 0, 0), rocks(rockLarge, 13, 5, 3.5), rocks(rockArmoured, 6, 3, 8), mines(16, 8, 2.5), hunters(4, 20, 8), saucers(1, 3, 8)},
			comets:     11,
		}, {
			SectorData: SectorData{"Powder Run", "One spark lights them all"},
			zones:      []placedZone{lane(96, 1), lane(480, 1), nebula(200, 288)},
			arrivals:   []arrival{rocks(rockExplosive, 4, 0, 0), rocks(rockExplosive, 14, 4, 3.5), rocks(rockLarge, 5, 0, 0), rocks(rockLarge, 16, 4, 3), hunters(8, 10, 6), rocks(rockArmoured, 5, 6, 10)},
		}, {
			SectorData: SectorData{"The Gauntlet", "All that is left stands in your way"},
			zones:      []placedZone{well(230, 400), lane(110, -1), nebula(810, 400)},
			arrivals:   []arrival{rocks(rockLarge, 6, 0, 0), rocks(rockLarge, 18, 4, 3), rocks(rockArmoured, 7, 2, 8), rocks(rockExplosive, 5, 8, 10), mines(20, 8, 2.5), hunters(12, 6, 4.5), saucers(1, 3, 10)},
			comets:     8,
		}, {
			SectorData: SectorData{"The Maw", "Break its teeth, and fight its pull"},
			arrivals:   boss(bossMaw),
		},
	}
}
