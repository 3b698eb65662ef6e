package asteroids

import (
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
)

// design is a wave that a course can draw. One with no goal ends when its enemies do.
type design struct {
	id       string
	goal     goal
	arrivals []arrival
}

// designsV2 returns each act's. All of the first have a goal, so that a run begins with flying.
func designsV2() [cc.Acts][]design {
	var fight goal
	return [...][]design{{
		{"first-light", beacons, []arrival{{rockLarge, 3, 0, 0}, {rockLarge, 4, 8, 6.2}, {saucerLarge, 1, 15, 0}}},
		{"slalom", gates, []arrival{{rockLarge, 4, 0, 0}, {rockMedium, 5, 5, 4.4}}},
		{"ore-run", convoy, []arrival{{rockLarge, 3, 0, 0}, {rockArmoured, 3, 4, 10}, {rockLarge, 2, 12, 11.2}}},
		{"squall", storm, []arrival{{rockLarge, 3, 0, 0}, {rockLarge, 4, 9, 6.2}}},
		{"powder-trail", gates, []arrival{{rockLarge, 3, 0, 0}, {rockExplosive, 6, 0, 4.4}, {rockLarge, 1, 15, 0}}},
		{"gnat-cloud", beacons, []arrival{{rockLarge, 3, 0, 0}, {gnat, 4, 6, 0.3}, {gnat, 5, 16, 0.3}, {gnat, 6, 26, 0.3}, {rockLarge, 1, 18, 0}}},
		{"toll-road", convoy, []arrival{{rockLarge, 3, 0, 0}, {darter, 4, 8, 7.5}, {saucerLarge, 1, 19, 0}, {rockLarge, 2, 12, 11.2}}},
		{"hailstorm", storm, []arrival{{rockMedium, 5, 0, 0}, {rockSmall, 16, 4, 1.8}, {rockMedium, 3, 10, 7.5}}},
	}, {
		{"picket-line", fight, []arrival{{rockLarge, 4, 0, 0}, {sentry, 2, 1, 0}, {sentry, 5, 11, 7.5}, {rockLarge, 6, 8, 7.5}, {gnat, 6, 28, 0.3}}},
		{"wreckers", fight, []arrival{{rockLarge, 5, 0, 0}, {tug, 7, 2, 6.9}, {rockLarge, 8, 6, 5.6}, {rockExplosive, 3, 12, 12.5}}},
		{"ambush", fight, []arrival{{rockLarge, 4, 0, 0}, {hunter, 8, 4, 6.2}, {rockLarge, 6, 10, 6.2}, {mine, 5, 22, 5}}},
		{"ironclads", fight, []arrival{{rockArmoured, 3, 0, 0}, {rockArmoured, 7, 6, 6.2}, {darter, 8, 8, 5}, {rockLarge, 3, 0, 15}, {saucerSmall, 1, 25, 0}}},
		{"blockade-run", gates, []arrival{{rockLarge, 4, 0, 0}, {sentry, 5, 1, 6.2}, {rockLarge, 4, 8, 6.2}, {mine, 4, 10, 5}}},
		{"relay", beacons, []arrival{{rockLarge, 4, 0, 0}, {mine, 9, 4, 3.8}, {darter, 5, 8, 6.2}, {rockLarge, 5, 8, 6.2}}},
		{"pilgrimage", convoy, []arrival{{rockLarge, 4, 0, 0}, {hunter, 5, 5, 7.5}, {rockLarge, 5, 8, 6.2}, {tug, 2, 12, 15}}},
		{"black-squall", storm, []arrival{{rockLarge, 4, 0, 0}, {gnat, 7, 8, 0.3}, {gnat, 8, 19, 0.3}, {gnat, 9, 30, 0.3}, {rockLarge, 5, 6, 6.2}, {comet, 3, 10, 10}}},
	}, {
		{"powder-run", fight, []arrival{{rockLarge, 5, 0, 0}, {rockExplosive, 16, 0, 3.5}, {rockLarge, 14, 5, 3.8}, {hunter, 7, 10, 6.9}, {tug, 4, 15, 11.2}}},
		{"hive", fight, []arrival{{rockLarge, 5, 0, 0}, {gnat, 60, 4, 0.9}, {darter, 10, 8, 5}, {rockLarge, 9, 8, 5.6}, {mine, 8, 19, 3.8}}},
		{"crossfire", fight, []arrival{{rockLarge, 5, 0, 0}, {sentry, 8, 1, 7}, {hunter, 9, 8, 5.6}, {rockLarge, 10, 6, 5}, {saucerSmall, 2, 15, 22.5}}},
		{"quarry", fight, []arrival{{rockLarge, 7, 0, 0}, {rockLarge, 15, 5, 3.5}, {rockArmoured, 6, 2, 8}, {tug, 12, 4, 4}, {darter, 4, 15, 9}}},
		{"gauntlet", gates, []arrival{{rockLarge, 6, 0, 0}, {sentry, 5, 1, 6.2}, {mine, 10, 5, 2.8}, {rockLarge, 7, 5, 3.8}, {darter, 5, 8, 5}, {comet, 3, 8, 8.8}}},
		{"lighthouse", beacons, []arrival{{rockLarge, 6, 0, 0}, {darter, 9, 4, 3.8}, {hunter, 5, 9, 6.2}, {rockLarge, 9, 5, 3.8}, {rockArmoured, 3, 8, 10}}},
		{"last-convoy", convoy, []arrival{{rockLarge, 6, 0, 0}, {hunter, 7, 4, 5}, {tug, 4, 8, 7.5}, {gnat, 20, 10, 1.2}, {rockLarge, 9, 5, 3.8}}},
		{"tempest", storm, []arrival{{rockLarge, 6, 0, 0}, {rockLarge, 10, 4, 3.5}, {mine, 12, 6, 2.5}, {sentry, 4, 8, 7.5}, {comet, 4, 8, 7.5}}},
	}}
}

// hazard is what a route adds to each of its waves.
type hazard struct {
	id string
	sector
	forces []c.ForceData
}

// The wells lie inside the markers' ring, and their pull ends short of the centre.
var hazards = []hazard{
	{id: "wells", sector: sector{zones: []placedZone{well(302, 248), well(722, 328)}}},
	{id: "winds", sector: sector{zones: []placedZone{lane(120, 1), lane(456, -1)}}},
	{id: "nebulae", sector: sector{zones: []placedZone{nebula(240, 170), nebula(790, 410)}}},
	{id: "comets", sector: sector{comets: 7}},
	{id: "mines", sector: sector{arrivals: []arrival{{mine, 5, 4, 6.2}}}},
	{id: "gravity", forces: []c.ForceData{gravity}},
}
