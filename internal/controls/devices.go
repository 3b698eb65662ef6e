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

// plainLayout is for a pad of an unknown make, in the form of SDL's list: its buttons in
// order, its first two axes, and its first hat as the d-pad. Read as mere buttons, a hat's
// directions would follow the others, however many those are.
const plainLayout = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,back:b8,start:b9," +
	"leftstick:b10,rightstick:b11,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1"

func pollPad(id ebiten.GamepadID) Pad {
	pad := Pad{ID: id, Model: ebiten.GamepadSDLID(id)}
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		_, _ = ebiten.UpdateStandardGamepadLayoutMappings(pad.Model + ",Pad," + plainLayout) // the model is in hex
	}
	pad.Stick = geom.V(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
	for b := range padNames {
		if ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(b)) {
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
