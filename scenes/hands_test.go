package scenes

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/ui"
)

// hand is one device, as a way of working the screens.
type hand struct {
	name   string
	choose func(r *rig, item int)
	pause  func(r *rig)
}

var (
	keyboard = hand{"keyboard", func(r *rig, item int) {
		r.walkTo(item, func(way int) {
			r.tap([]ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown}[way])
		})
		r.tap(ebiten.KeyEnter)
	}, func(r *rig) { r.tap(ebiten.KeyEscape) }}

	gamepad = hand{"gamepad", func(r *rig, item int) {
		r.walkTo(item, func(way int) {
			r.pushPad([]ebiten.StandardGamepadButton{
				ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonLeftRight,
				ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom,
			}[way])
		})
		for range map[bool]int{false: 1, true: replay.NameLength}[r.scene.title() == "High score"] {
			r.pushPad(ebiten.StandardGamepadButtonRightBottom)
		}
	}, func(r *rig) { r.pushPad(ebiten.StandardGamepadButtonCenterRight) }}

	mouse = hand{"mouse", func(r *rig, item int) { r.click(r.scrollTo(item)) }, keyboard.pause}

	finger = hand{"finger", func(r *rig, item int) { r.touch(r.scrollTo(item)) },
		func(r *rig) { r.touch(r.in.Glass.Pause.Centre()) }}
)

// walkTo finds the moves that take the focus to an item, on a copy of the menu, and makes them.
func (r *rig) walkTo(item int, move func(way int)) {
	r.t.Helper()
	ways := []image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}
	for range 50 {
		menu := r.menu()
		if menu.Focus == item {
			return
		}
		first := map[int]int{menu.Focus: -1} // the first move on the way to each item
		for queue := []int{menu.Focus}; len(queue) > 0; queue = queue[1:] {
			for way, by := range ways {
				trial := *menu
				if trial.Focus = queue[0]; by.X != 0 && menu.Items[trial.Focus].Step != nil {
					continue
				}
				trial.Update(menu.Items, ui.Nav{Move: by})
				if _, seen := first[trial.Focus]; !seen {
					if first[trial.Focus] = first[queue[0]]; queue[0] == menu.Focus {
						first[trial.Focus] = way
					}
					queue = append(queue, trial.Focus)
				}
			}
		}
		way, reached := first[item]
		if !reached {
			break
		}
		move(way)
	}
	r.t.Fatalf("in %q, no moves lead to %q", r.scene.title(), r.menu().Items[item].Label)
}

// scrollTo turns the wheel until an item can be seen, and returns where it is.
func (r *rig) scrollTo(item int) geom.Vec {
	menu := r.menu()
	for range 100 {
		if at := menu.Place(item).Centre(); menu.Items[item].Scrolls && !menu.Window.Holds(at) {
			d := r.devices
			d.Wheel = math.Copysign(1, menu.Window.Centre().Y-at.Y)
			r.tick(d)
		}
	}
	return menu.Place(item).Centre()
}
