// Command shots takes pictures of the real arcade: of any moment of a run that
// its bot plays, and of any screen that keys can reach. It needs a display, for
// which Xvfb will do.
//
//	shots -o menu.png
//	shots -keys Down,Down,Right,Right,Enter -o help.png
//	shots -game space-attack -wave 4 -until kind:beam -after 70 -o beam.png
//	shots -game asteroids -mode campaign -pilot lancer -tier 3 -skill expert -until elite -o elite.png
//	shots -game towers -tick 9000 -size 390x844 -density 2 -touch -o phone.png
//	shots -game asteroids -tick 600 -frames 90 -size 512x288 -o rocks.gif
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/cmd/internal/choice"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes"
)

type request struct {
	game, mode, until, keys, settings, data, out string
	options                                      sim.Options
	window                                       ui.Window
	tick, after, frames, rounds                  int
	touch, trace                                 bool
	rules                                        *choice.Run
	bot                                          *choice.Bot
}

func main() {
	log.SetFlags(0)
	r := request{window: ui.Window{W: ui.WideW, H: ui.WideH}}
	flag.StringVar(&r.game, "game", "", "the `GAME` that the bot plays; with none, the menu")
	flag.StringVar(&r.mode, "mode", "classic", "its `MODE`")
	flag.Uint64Var(&r.options.Seed, "seed", 1, "its seed")
	flag.IntVar(&r.options.Players, "players", 1, "1 or 2")
	flag.IntVar(&r.options.Wave, "wave", 1, "the first wave")
	flag.BoolVar(&r.options.Invincible, "invincible", false, "the bot cannot die")
	r.rules, r.bot = choice.AddRun(flag.CommandLine), choice.AddBot(flag.CommandLine)
	flag.IntVar(&r.tick, "tick", 60, "first play so many ticks")
	flag.StringVar(&r.until, "until", "", "then until an `EVENT`, or with kind:KIND until there is such an entity")
	flag.IntVar(&r.after, "after", 0, "then so many ticks more")
	flag.StringVar(&r.keys, "keys", "", "then tap these `KEYS`, parted by commas")
	flag.IntVar(&r.frames, "frames", 1, "with more than 1, make a GIF of 20 frames a second")
	flag.Func("size", "the window's `WxH` (default 1024x576)", func(text string) error {
		_, err := fmt.Sscanf(text, "%fx%f", &r.window.W, &r.window.H)
		return err
	})
	flag.Float64Var(&r.window.Density, "density", 1, "device pixels to a point")
	flag.BoolVar(&r.touch, "touch", false, "as on a touch screen")
	flag.StringVar(&r.settings, "settings", "", "fields of settings.json, such as '\"crt\":true'")
	flag.StringVar(&r.data, "data", "", "start from a copy of this data `FOLDER`, with its scores, progress and saved runs")
	flag.StringVar(&r.out, "o", "shot.png", "the `FILE` to write")
	flag.IntVar(&r.rounds, "race", 0, "take no picture, but time the frames against an empty window's, in so many rounds")
	flag.BoolVar(&r.trace, "trace", false, "take no picture, but time the work of each frame from there to the run's end")
	flag.Parse()

	if err := r.carryOut(); err != nil {
		log.Fatal("shots: ", err)
	}
}

func (r request) carryOut() error {
	var store storage.Store = new(storage.Memory)
	if r.trace {
		lasting, remove, err := realStore()
		if err != nil {
			return err
		}
		defer remove()
		store = lasting
		scenes.SpareFrames()
	}
	p, err := r.prepare(store)
	switch {
	case err != nil:
		return err
	case r.trace:
		defer p.Close()
		ebiten.SetTPS(ebiten.SyncWithFPS)
		return ebiten.RunGame(&tracer{request: r, player: p})
	case r.rounds > 0:
		ebiten.SetWindowSize(int(r.window.W), int(r.window.H))
		ebiten.SetVsyncEnabled(false)
		return ebiten.RunGame(&race{request: r, player: p})
	}
	return ebiten.RunGame(&camera{request: r, player: p})
}
