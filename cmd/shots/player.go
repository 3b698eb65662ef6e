package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"log"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/scenes/looks"
)

// player works an arcade with a keyboard, pressing what the bot would.
type player struct {
	*scenes.App
	fingered bool
}

var playerKeys = [sim.MaxPlayers][len(sim.ButtonNames)]ebiten.Key{
	{ebiten.KeyA, ebiten.KeyD, ebiten.KeyW, ebiten.KeyS, ebiten.KeySpace, ebiten.KeyX},
	{ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyM, ebiten.KeyN},
}

// prepare brings an arcade to the moment that was asked for.
func (r request) prepare(store storage.Store) (player, error) {
	// A fixed date and seeds, and every medal won, so that no notice of one is in the picture.
	seeds := sim.NewRand(r.options.Seed)
	game, options, err := r.run()
	if err != nil {
		return player{}, err
	}
	if r.data != "" {
		err = copyFolder(store, r.data)
	}
	err = cmp.Or(err, store.Write("settings.json", []byte(`{"fineAim":false`+strings.TrimSuffix(","+r.settings, ",")+"}")))
	if r.game != "" && !r.trace && err == nil {
		err = winMedals(store, game)
	}
	if err != nil {
		return player{}, err
	}
	p := player{fingered: r.touch, App: scenes.New(scenes.Host{
		Store: store, Tell: func(message string) { log.Print(message) },
		Now: func() time.Time { return time.Unix(0, 0) }, Seed: func() uint64 { return uint64(seeds.IntN(1000)) },
	})}
	p.Resize(r.window)
	for i := 0; r.trace && i < sim.Second; i++ { // a player comes by way of the menu
		p.play(1)
		p.Draw()
	}
	if r.game != "" {
		p.Play(game, options, true)
	}
	p.play(r.tick)
	for r.until != "" && !p.sees(r.until) {
		if run := p.Running(); run == nil || run.Over || run.Tick > 60*60*sim.Second {
			return p, fmt.Errorf("the run ended with no %s", r.until)
		}
		p.play(1)
	}
	p.play(r.after)
	for name := range strings.FieldsFuncSeq(r.keys, func(r rune) bool { return r == ',' }) {
		var key ebiten.Key
		if err := key.UnmarshalText([]byte(name)); err != nil {
			return p, err
		}
		p.Update(controls.Devices{Keys: []ebiten.Key{key}})
		for range 40 {
			p.Update(controls.Devices{})
		}
	}
	return p, nil
}

// run returns the one that was asked for, if any was.
func (r request) run() (game sim.Game, options sim.Options, err error) {
	if r.game == "" {
		return game, r.options, r.options.Check()
	}
	if game, err = r.rules.Game(r.game, r.mode, true); err == nil {
		options, err = r.rules.Options(game, r.options)
	}
	if err == nil {
		game, err = r.bot.Seat(game)
	}
	return game, options, err
}

func copyFolder(to storage.Store, folder string) error {
	files := os.DirFS(folder)
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		return cmp.Or(err, to.Write(name, data))
	})
}

func winMedals(store storage.Store, game sim.Game) error {
	p := profile.Open(store, func(error) {})
	p.Achieve(game.ID, game.Mode, func(record *profile.Record) {
		for _, medal := range looks.In(words.English()).Under(game.ID, game.Mode, game.Rules).Medals {
			record.Medals = append(record.Medals, medal.Name)
		}
	})
	return p.Unsaved()
}

func (p player) play(ticks int) {
	for range ticks {
		p.Update(p.botsDevices())
	}
}

func (p player) botsDevices() (d controls.Devices) {
	if run := p.Running(); run != nil && !run.Over {
		for player, held := range run.BotInput() {
			for b, key := range playerKeys[player] {
				if held.Has(1 << b) {
					d.Keys = append(d.Keys, key)
				}
			}
		}
	}
	return d
}

// pose shows the screen as it would be with a finger resting off its edge.
func (p player) pose() {
	if p.fingered {
		for range 2 { // to be noticed, and to be laid out
			p.Update(controls.Devices{Touches: []controls.Touch{{At: geom.V(1e6, 1e6)}}})
		}
	}
}

func (p player) sees(what string) bool {
	run := p.Running()
	if run == nil {
		return false
	}
	if kind, ok := strings.CutPrefix(what, "kind:"); ok {
		return slices.ContainsFunc(run.Entities(), func(e *sim.Entity) bool { return c.Kind.Value(e) == kind })
	}
	return slices.ContainsFunc(run.Events(), func(e sim.Event) bool { return e.Name == what })
}
