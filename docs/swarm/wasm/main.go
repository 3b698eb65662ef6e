// Wasm measures the swarm where "arcade bench" is missing: the arcade's own wasm
// build is a web page, and has no commands. See ../arcade-wasm.
//
// Usage: wasm --n N --ticks T
package main

import (
	"encoding/json"
	"flag"
	"log"
	"os"

	"github.com/arcade/arcade/systems/games/swarm"
)

func main() {
	log.SetFlags(0)
	n, ticks := flag.Int("n", 10_000, "how many chasers"), flag.Int("ticks", 200, "how many ticks")
	flag.Parse()
	report, err := swarm.Measure(*n, *ticks)
	if err != nil {
		log.Fatal(err)
	}
	if err := json.NewEncoder(os.Stdout).Encode(report); err != nil {
		log.Fatal(err)
	}
}
