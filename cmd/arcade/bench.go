//go:build !js

package main

import (
	"encoding/json"
	"flag"
	"strings"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/systems/games/swarm"
)

func defineBench(set *flag.FlagSet) action {
	n, ticks := 10_000, 200
	countFlag(set, &n, "n", "play a swarm of `N` chasers (default: 10000)", swarm.MinSize, swarm.MaxSize)
	countFlag(set, &ticks, "ticks", "play `T` ticks, and time the second half (default: 200)", 1, replay.MaxTicks)
	return profiled(set, func(con console, operands []string) error {
		if !strings.EqualFold(operands[0], swarm.ID) {
			return usagef("there is no benchmark %q; choose %s", operands[0], swarm.ID)
		}
		report, err := swarm.Measure(n, ticks)
		if err != nil {
			return err
		}
		return json.NewEncoder(con.out).Encode(report)
	})
}
