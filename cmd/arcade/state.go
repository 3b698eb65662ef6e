//go:build !js

package main

import (
	"encoding/json"
	"io"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// state is the JSON that sim and verify print. Scripts rely on its names.
type state struct {
	Game     string    `json:"game"`
	Mode     string    `json:"mode"`
	Seed     uint64    `json:"seed"`
	Tick     int       `json:"tick"`
	Score    int       `json:"score"`
	Lives    int       `json:"lives"`
	Wave     int       `json:"wave"`
	Over     bool      `json:"over"`
	Won      bool      `json:"won"`
	Hash     string    `json:"hash"`
	Field    size      `json:"field"`
	Events   []string  `json:"events"`
	Entities []entity  `json:"entities"`
	Pick     *pick     `json:"pick,omitempty"`
	Warnings []warning `json:"warnings,omitempty"`
}

// warning is an attack that has been announced and has yet to land.
type warning struct {
	Attack string  `json:"attack"`
	Ticks  int     `json:"ticks"`
	Shape  string  `json:"shape"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Radius float64 `json:"radius"`
	Angle  float64 `json:"angle"`
	Length float64 `json:"length"`
	Spread float64 `json:"spread"`
}

var shapeNames = [...]string{c.MarkCircle: "circle", c.MarkLine: "line", c.MarkCone: "cone", c.MarkCharge: "charge"}

// pick is a choice of upgrade that is waiting to be made.
type pick struct {
	Cards  []string `json:"cards"`
	Cursor int      `json:"cursor"`
}

type size struct {
	W float64 `json:"w"`
	H float64 `json:"h"`
}

type entity struct {
	ID     sim.ID  `json:"id"`
	Kind   string  `json:"kind"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	VX     float64 `json:"vx"`
	VY     float64 `json:"vy"`
	Angle  float64 `json:"angle"`
	Radius float64 `json:"radius"`
	Player int     `json:"player,omitempty"`
	HP     int     `json:"hp,omitempty"`
	Twin   bool    `json:"twin,omitempty"`
}

func printState(to io.Writer, run *sim.Run) error {
	s := state{
		Game: run.Game.ID, Mode: run.Game.Mode, Seed: run.Options.Seed,
		Tick: run.Tick, Score: run.Score, Lives: run.Lives, Wave: run.Wave, Over: run.Over, Won: run.Won,
		Hash: run.Hash().String(), Field: size{run.Field.W, run.Field.H},
		Events: []string{}, Entities: []entity{},
	}
	for _, event := range run.Events() {
		s.Events = append(s.Events, event.Name)
	}
	for e, kind := range c.Kind.Each(run.World) {
		// Adding zero turns -0, which JSON would show, into 0.
		at, vel, collider := c.Position.Value(e).Add(geom.Vec{}), c.Velocity.Value(e).Add(geom.Vec{}), c.Collider.Value(e)
		listed := entity{
			ID: e.ID, Kind: *kind, X: at.X, Y: at.Y, VX: vel.X, VY: vel.Y,
			Angle: c.Rotation.Value(e).Angle + 0, Radius: collider.Radius,
			Player: c.Player.Value(e), Twin: collider.Twin > 0,
		}
		if c.Bounty.Of(e) != nil {
			listed.HP = c.Health.Value(e).HP
		}
		s.Entities = append(s.Entities, listed)
	}
	if open := c.Pick.First(run.World); open != nil && open.Taken == 0 {
		s.Pick = &pick{Cursor: open.Cursor}
		for _, card := range open.Offers {
			s.Pick.Cards = append(s.Pick.Cards, card.Name)
		}
	}
	for _, mark := range c.Telegraph.Each(run.World) {
		s.Warnings = append(s.Warnings, warning{
			Attack: mark.Attack, Ticks: mark.Lands - run.Tick, Shape: shapeNames[mark.Shape],
			X: mark.At.X, Y: mark.At.Y, Radius: mark.Radius, Angle: mark.Angle, Length: mark.Length, Spread: mark.Spread,
		})
	}
	return json.NewEncoder(to).Encode(s)
}
