//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"io"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// state is the JSON that sim and verify print. Scripts rely on its names.
type state struct {
	Game     string    `json:"game"`
	Mode     string    `json:"mode"`
	Rules    int       `json:"rules"`
	Seed     uint64    `json:"seed"`
	Tick     int       `json:"tick"`
	Score    int       `json:"score"`
	Lives    int       `json:"lives"`
	Wave     int       `json:"wave"`
	Over     bool      `json:"over"`
	Won      bool      `json:"won"`
	WinScore *int      `json:"winScore,omitempty"`
	Endless  bool      `json:"endless,omitempty"`
	Hash     string    `json:"hash"`
	Field    size      `json:"field"`
	Events   []string  `json:"events"`
	Entities []entity  `json:"entities"`
	Pick     *pick     `json:"pick,omitempty"`
	Warnings []warning `json:"warnings,omitempty"`
	// Only a campaign with pilots has these.
	Tier     *int           `json:"tier,omitempty"`
	Pilots   []string       `json:"pilots,omitempty"`
	Upgrades map[string]int `json:"upgrades,omitzero"`
	Counters map[string]int `json:"counters,omitempty"`
	// Only a seat in a room has this.
	Net *netFigures `json:"net,omitempty"`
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

// pick is a choice that is waiting to be made.
type pick struct {
	Kind    campaign.Kind `json:"kind"`
	Cards   []string      `json:"cards"`
	Cursor  int           `json:"cursor"`
	Rerolls int           `json:"rerolls"`
	Player  int           `json:"player,omitempty"` // whose turn it is, where they take turns
}

type size struct {
	W float64 `json:"w"`
	H float64 `json:"h"`
}

type entity struct {
	ID     sim.ID         `json:"id"`
	Kind   string         `json:"kind"`
	X      float64        `json:"x"`
	Y      float64        `json:"y"`
	VX     float64        `json:"vx"`
	VY     float64        `json:"vy"`
	Angle  float64        `json:"angle"`
	Radius float64        `json:"radius"`
	Player int            `json:"player,omitempty"`
	HP     int            `json:"hp,omitempty"`
	Twin   bool           `json:"twin,omitempty"`
	Boss   bool           `json:"boss,omitempty"`
	Elite  campaign.Trait `json:"elite,omitempty"`
	Form   string         `json:"form,omitempty"`
}

func printState(to io.Writer, run *sim.Run) error { return json.NewEncoder(to).Encode(describe(run)) }

func describe(run *sim.Run) state {
	s := state{
		Game: run.Game.ID, Mode: run.Game.Mode, Rules: run.Game.Rules, Seed: run.Options.Seed,
		Tick: run.Tick, Score: run.Score, Lives: run.Lives, Wave: run.Wave, Over: run.Over, Won: run.Won,
		Endless: run.Endless, Hash: run.Hash().String(), Field: size{run.Field.W, run.Field.H},
		Events: []string{}, Entities: []entity{}, Pick: pickOf(run.World),
	}
	if run.Won {
		s.WinScore = new(cmp.Or(run.WinScore, run.Score))
	}
	if s.Pilots = run.Options.Pilots.List(); len(s.Pilots) > 0 {
		s.Tier, s.Upgrades = new(run.Options.Tier), map[string]int{}
		for _, upgrade := range c.Upgrade.Each(run.World) {
			s.Upgrades[upgrade.Name] = upgrade.Level
		}
	}
	if run.Game.Counters != nil {
		s.Counters = run.Game.Counters(run.World)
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
			Player: c.Player.Value(e), Twin: collider.Twin > 0, Boss: c.Boss.Has(e), Elite: campaign.Elite.Value(e),
		}
		if sprite := c.Sprite.Value(e).Name; len(s.Pilots) > 0 && sprite != *kind {
			listed.Form = sprite
		}
		if c.Bounty.Has(e) {
			listed.HP = c.Health.Value(e).HP
		}
		s.Entities = append(s.Entities, listed)
	}
	for _, mark := range c.Telegraph.Each(run.World) {
		s.Warnings = append(s.Warnings, warning{
			Attack: mark.Attack, Ticks: mark.Lands - run.Tick, Shape: shapeNames[mark.Shape],
			X: mark.At.X, Y: mark.At.Y, Radius: mark.Radius, Angle: mark.Angle, Length: mark.Length, Spread: mark.Spread,
		})
	}
	return s
}

// pickOf returns nil unless a choice is waiting.
func pickOf(w *sim.World) *pick {
	open := c.Pick.First(w)
	if open == nil || open.Taken != 0 {
		return nil
	}
	p, offers := &pick{Kind: campaign.PickUpgrade, Cursor: open.Cursor}, open.Offers[:]
	if choice := campaign.Choice.First(w); choice != nil {
		p.Kind, p.Player, p.Rerolls, offers = choice.Kind, choice.Chooser, campaign.Course.First(w).Rerolls, offers[:choice.Count]
	}
	for _, offer := range offers {
		p.Cards = append(p.Cards, offer.Name)
	}
	return p
}
