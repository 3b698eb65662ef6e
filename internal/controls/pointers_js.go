package controls

import (
	"slices"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// pointers follows a page's mouse and fingers by its own events. Ebitengine's
// view of them loses a tap that falls between two frames, holds a cancelled touch
// for ever, and is out of place once the page has been zoomed.
type pointers struct {
	cursor    geom.Vec // in device pixels, like the fingers
	wheel     float64  // in notches
	fingers   []finger
	cancelled bool
}

type finger struct {
	Touch
	polled, lifted bool
}

var pagePointers = sync.OnceValue(func() *pointers {
	p := new(pointers)
	hear := js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.hear(args[0])
		return nil
	})
	for _, event := range []string{"pointerdown", "pointermove", "pointerup", "pointercancel", "wheel"} {
		js.Global().Call("addEventListener", event, hear)
	}
	return p
})

func (p *pointers) hear(event js.Value) {
	kind := event.Get("type").String()
	if kind == "wheel" {
		notch := [...]float64{100, 3, 1}[event.Get("deltaMode").Int()] // in pixels, lines or pages
		p.wheel -= event.Get("deltaY").Float() / notch
		return
	}
	at := geom.V(event.Get("clientX").Float(), event.Get("clientY").Float()).Scale(js.Global().Get("devicePixelRatio").Float())
	if event.Get("pointerType").String() == "mouse" {
		p.cursor = at
		return
	}
	id := ebiten.TouchID(event.Get("pointerId").Int())
	switch i := slices.IndexFunc(p.fingers, func(f finger) bool { return f.ID == id && !f.lifted }); {
	case kind == "pointerdown":
		p.fingers = append(p.fingers, finger{Touch: Touch{id, at}})
	case i < 0: // a pen that hovers
	case kind == "pointercancel":
		p.fingers, p.cancelled = slices.Delete(p.fingers, i, i+1), true
	default:
		p.fingers[i].At, p.fingers[i].lifted = at, kind == "pointerup"
	}
}

// pollPointers reads where the mouse and the fingers are, and the wheel. Every
// finger is down for one tick at least.
func (d *Devices) pollPointers(screen ui.Screen) {
	p := pagePointers()
	d.Cursor, d.Wheel, d.Cancelled = screen.Logical(p.cursor), p.wheel, p.cancelled
	p.wheel, p.cancelled = 0, false
	p.fingers = slices.DeleteFunc(p.fingers, func(f finger) bool { return f.polled && f.lifted })
	for i, f := range p.fingers {
		d.Touches = append(d.Touches, Touch{f.ID, screen.Logical(f.At)})
		p.fingers[i].polled = true
	}
}
