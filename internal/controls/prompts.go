package controls

import (
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/sim"
)

var shortKeyNames = strings.NewReplacer(
	"ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓", "Left", " L", "Right", " R",
	"Digit", "", "Numpad", "NUM ", "Control", "CTRL", "Backspace", "BKSP", "Decimal", ".", "Bracket", "BRKT",
)

// Name returns what is printed on a key, or on a pad's button.
func (c *Controls) Name(device Device, code Code) string {
	switch {
	case code == Unbound:
		return "-"
	case device == Gamepad && code >= padUp:
		return [...]string{"↑", "↓", "←", "→"}[code-padUp]
	case device == Gamepad:
		return strings.ToUpper(padNames[code])
	}
	key := ebiten.Key(code)
	if printed := strings.TrimSpace(c.KeyName(key)); printed != "" && !strings.HasPrefix(key.String(), "Numpad") {
		return strings.ToUpper(printed)
	}
	return strings.ToUpper(shortKeyNames.Replace(key.String()))
}

// Prompt names what presses some buttons for player 1 or 2, or with 0 for a lone
// player, on the device in their hands.
func (c *Controls) Prompt(buttons sim.Buttons, player int) string {
	device := c.Device
	if player > 0 {
		if device = Keyboard; c.seats[player-1].plugged {
			device = Gamepad
		}
	}
	var names []string
	for _, b := range [...]int{2, 0, 3, 1, 4, 5} { // as in WASD
		if !buttons.Has(1 << b) {
			continue
		}
		// A lone player is shown the arrows, which are the second player's.
		slots := c.Keys.Of(b)
		if device == Gamepad {
			slots = c.Pad.Of(b)
		} else if player == 2 || player == 0 && b < len(arrowKeys) {
			slots = c.Keys.Of(buttonCount + b)
		}
		names = append(names, c.first(device, slots))
	}
	if joined := strings.Join(names, ""); utf8.RuneCountInString(joined) == len(names) {
		return joined
	}
	return strings.Join(names, "/")
}

func (c *Controls) first(device Device, slots Slots) string {
	if slots[0] == Unbound {
		return c.Name(device, slots[1])
	}
	return c.Name(device, slots[0])
}

// Prompts name what works the menus and rewinds, on the device in use.
type Prompts struct{ Choose, Back, Pause, Rewind string }

// Prompts returns them.
func (c *Controls) Prompts() Prompts {
	switch c.Device {
	case Gamepad:
		return Prompts{"A", "B", "START", c.first(Gamepad, c.Pad.Of(actionRewind))}
	case Touchscreen:
		return Prompts{"TAP", "BACK", "II", "<<"}
	default:
		return Prompts{"ENTER", "ESC", "ESC", c.first(Keyboard, c.Keys.Of(actionRewind))}
	}
}
