package overlay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/overlay"
	"github.com/arcade/arcade/scenes/internal/screentest"
)

func TestANoticeLeavesTheHeadingInSight(t *testing.T) {
	for _, setup := range screentest.Setups {
		for _, words := range []int{1, 12, 40} {
			rig, notices := screentest.New(setup.Window, setup.Device), new(overlay.Notices)
			notices.Notify(strings.Repeat("слово ", words) + ".")
			for range sim.Second {
				notices.Update()
			}
			frame := func() *ui.Canvas {
				rig.Canvas.Begin(rig.Screen)
				rig.Page("HEADING", rig.Room(960, 1000), ui.Gold)
				notices.Draw(rig.Kit)
				return rig.Canvas
			}
			if faults := screentest.Audit(frame, setup.Window.Density); len(faults) > 0 {
				t.Errorf("%d words in %+v: %q", words, setup.Window, faults)
			}
			screentest.Photograph(t, fmt.Sprint(setup.Window.W, words), frame(), rig.Screen.Pixels)
		}
	}
}

func TestANoticeStaysAsLongInAnyAlphabet(t *testing.T) {
	stay := func(letter string) (ticks int) {
		notices := new(overlay.Notices)
		for notices.Notify(strings.Repeat(letter, 40)); notices.Showing(); notices.Update() {
			ticks++
		}
		return ticks
	}
	if latin, cyrillic := stay("a"), stay("я"); latin != cyrillic {
		t.Errorf("it stays for %d ticks, and %d in Cyrillic", latin, cyrillic)
	}
}
