package stage

import (
	"slices"

	"github.com/arcade/arcade/internal/sim"
)

// AltName returns what a pilot's alt is called on a button: pilot.GAME.ID.button.
func (l *Look) AltName(pilot string) string {
	return l.Words.Say("pilot." + l.Game + "." + pilot + ".button")
}

// ControlsOf returns the controls with alt under its own name, if the players have one pilot between them.
func (l *Look) ControlsOf(pilots sim.Pilots) []Control {
	ids, controls := slices.Compact(pilots.List()), slices.Clone(l.Controls)
	for i := range controls {
		if len(ids) == 1 && controls[i].Buttons == sim.Alt {
			controls[i].Does = l.AltName(ids[0])
		}
	}
	return controls
}
