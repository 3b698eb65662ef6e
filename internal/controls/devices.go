// Package controls turns keyboards, gamepads, mice and fingers into the six
// buttons of a run and the moves of a menu.
//
// [Poll] takes a snapshot of the [Devices], and is all that asks Ebitengine.
// [Controls.Update] does the rest from snapshots alone, so a test can be any device.
package controls

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// Devices is everything that is held or typed on one tick.
type Devices struct {
	Keys  []ebiten.Key // held; a tap between two ticks counts on the second
	Typed []rune
	Pads  []Pad

	Cursor     geom.Vec // in logical pixels, like the touches
	Mouse      bool     // its left button is held
	RightMouse bool
	Wheel      float64
	Touches    []Touch
	// Cancelled says that the system has taken a finger for a gesture of its own.
	Cancelled bool

	Unfocused bool
}

// Pad is a gamepad.
type Pad struct {
	ID    ebiten.GamepadID
	Model string
	Held  uint32   // a bit for each [ebiten.StandardGamepadButton]
	Stick geom.Vec // the left one
}

// Touch is a finger on the screen.
type Touch struct {
	ID ebiten.TouchID
	At geom.Vec
}

// Poll reads the devices.
func Poll(screen ui.Screen) Devices {
	d := Devices{
		Keys:       inpututil.AppendPressedKeys(nil),
		Typed:      ebiten.AppendInputChars(nil),
		Mouse:      ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		RightMouse: ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight),
		Unfocused:  !ebiten.IsFocused(),
	}
	d.pollPointers(screen)
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		d.Pads = append(d.Pads, pollPad(id))
	}
	return d
}

// pollPad reads a pad. One of an unknown make gives its first buttons and axes.
func pollPad(id ebiten.GamepadID) Pad {
	pad, known := Pad{ID: id, Model: ebiten.GamepadSDLID(id)}, ebiten.IsStandardGamepadLayoutAvailable(id)
	pad.Stick = geom.V(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))
	if known {
		pad.Stick = geom.V(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
	}
	for b := range padNames {
		if known && ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(b)) ||
			!known && ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b)) {
			pad.Held |= 1 << b
		}
	}
	return pad
}

// Device is a kind of thing to play with.
type Device int

// The devices.
const (
	Keyboard Device = iota // with its mouse
	Gamepad
	Touchscreen
)
