package scenes_test

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/ui"
)

// hand is one device, as a way of working the screens.
type hand struct {
	name   string
	choose func(p *player, item int)
	pause  func(p *player)
}

var (
	keyboard = hand{"keyboard", func(p *player, item int) {
		p.walkTo(item, p.tapArrow)
		p.tap(ebiten.KeyEnter)
	}, func(p *player) { p.tap(ebiten.KeyEscape) }}

	gamepad = hand{"gamepad", func(p *player, item int) {
		p.walkTo(item, func(way int) {
			p.pushPad([]ebiten.StandardGamepadButton{
				ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonLeftRight,
				ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom,
			}[way])
		})
		for range map[bool]int{false: 1, true: replay.NameLength}[p.title() == "High score"] {
			p.pushPad(ebiten.StandardGamepadButtonRightBottom)
		}
	}, func(p *player) { p.pushPad(ebiten.StandardGamepadButtonCenterRight) }}

	mouse = hand{"mouse", func(p *player, item int) { p.click(p.scrollTo(item)) }, keyboard.pause}

	finger = hand{"finger", func(p *player, item int) { p.touch(p.scrollTo(item)) },
		func(p *player) { p.touch(p.PauseButton().Centre()) }}
)

func (p *player) tapArrow(way int) { p.tap(keysOfButtons[1][way]) }

// item returns the index of a button in the menu that is shown.
func (p *player) item(label string) int {
	p.t.Helper()
	i := slices.IndexFunc(p.Menu().Items, func(item ui.Item) bool { return p.means(item.Label, label) })
	if i < 0 {
		p.t.Fatalf("%q has no %s", p.title(), label)
	}
	return i
}

// walkTo finds the moves that take the focus to an item, on a copy of the menu, and makes them.
func (p *player) walkTo(item int, move func(way int)) {
	p.t.Helper()
	ways := []image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}
	for range 50 {
		menu := p.Menu()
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
				trial.Update(ui.Nav{Move: by})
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
	p.t.Fatalf("in %q, no moves lead to %q", p.title(), p.Menu().Items[item].Label)
}

// scrollTo turns the wheel until an item can be seen, and returns where it is.
func (p *player) scrollTo(item int) geom.Vec {
	menu := p.Menu()
	for range 100 {
		if at := menu.Place(item).Centre(); menu.Items[item].Scrolls && !menu.Window.Holds(at) {
			d := p.devices
			d.Wheel = math.Copysign(1, menu.Window.Centre().Y-at.Y)
			p.tick(d)
		}
	}
	return menu.Place(item).Centre()
}
