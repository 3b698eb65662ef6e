package scenes

// restAfter is the ticks that a fade, a guard or a prompt may take to settle.
const restAfter = 30

// resting reports that the picture is as it has been for a while, and that nothing
// but a player, a notice or a new window will change it. It need not be drawn again.
func (a *App) resting() bool { return a.calm > restAfter }

// noteCalm counts the tick that is about to be played, or starts the count again.
func (a *App) noteCalm() {
	k := a.kit
	if a.calm++; !a.scenes.Still() || !k.Input.Quiet() || k.Inspecting || a.notices.Showing() {
		a.calm = 0
	}
}
