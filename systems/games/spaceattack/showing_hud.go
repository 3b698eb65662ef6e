package spaceattack

import "github.com/arcade/arcade/internal/sim"

// WaveHazard returns the id of the hazard that this wave has, or "".
func WaveHazard(w *sim.World) string {
	if index := muster.First(w).hazard; index >= 0 {
		return hazards[index].id
	}
	return ""
}
