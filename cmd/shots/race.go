package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// race is a program that shows the arcade and an empty window in turn, as fast as
// each will go, and prints their frame rates.
type race struct {
	request
	player

	began        time.Time
	frames       int
	turns        int
	empty, shown []float64
}

func (r *race) Update() error {
	const turn = 2 * time.Second
	showing := r.turns%2 == 1
	ebiten.SetScreenClearedEveryFrame(!showing) // as the arcade has it
	if showing {
		r.play(1)
	}
	if took := time.Since(r.began); took >= turn {
		if rate := float64(r.frames) / took.Seconds(); showing {
			r.shown = append(r.shown, rate)
		} else if r.turns > 0 {
			r.empty = append(r.empty, rate)
		}
		r.began, r.frames, r.turns = time.Now(), 0, r.turns+1
	}
	if len(r.empty) < r.rounds {
		return nil
	}
	median := func(rates []float64) float64 { return slices.Sorted(slices.Values(rates))[len(rates)/2] }
	fmt.Printf("%.0f frames a second; an empty window has %.0f; the share is %.2f\n", median(r.shown), median(r.empty), median(r.shown)/median(r.empty))
	return ebiten.Termination
}

func (r *race) Draw(screen *ebiten.Image) {
	if r.frames++; r.turns%2 == 1 {
		r.Present(screen)
	}
}

func (r *race) Layout(int, int) (int, int) { return int(r.window.W), int(r.window.H) }
