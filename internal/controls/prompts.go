package controls

import (
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
)

var shortKeyNames = strings.NewReplacer(
	"ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓", "Left", " L", "Right", " R",
	"Digit", "", "Numpad", "NUM ", "Control", "CTRL", "Backspace", "BKSP", "Decimal", ".", "Bracket", "BRKT",
)

// Speak changes the language of the prompts.
func (c *Controls) Speak(catalogue *words.Catalogue) { c.words = catalogue }

// Name returns what is printed on a key or a pad's button, or the catalogue's word for that.
func (c *Controls) Name(device Device, code Code) string {
	printed := c.printed(device, code)
	if c.words.Has("key." + printed) {
		return c.words.Say("key." + printed)
	}
	return printed
}

func (c *Controls) printed(device Device, code Code) string {
	switch {
	case code == Unbound:
		return "-"
	case device == Gamepad && code >= padUp:
		return [...]string{"↑", "↓", "←", "→"}[code-padUp]
	case device == Gamepad:
		return strings.ToUpper(padNames[code])
	}
	// A keyboard for a script that the typeface lacks has the Latin letters printed on it too.
	key := ebiten.Key(code)
	if printed := strings.TrimSpace(c.KeyName(key)); printed != "" && ui.CanWrite(strings.ToUpper(printed)) && !strings.HasPrefix(key.String(), "Numpad") {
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
	if name := c.steeringPrompt(device, buttons, player); c.Steering && name != "" {
		return name
	}
	var names []string
	for _, b := range [...]int{2, 0, 3, 1, 4, 5} { // as in WASD
		if !buttons.Has(1 << b) {
			continue
		}
		// A lone player is shown the arrows, which are the second player's, unless that hand is on the mouse.
		slots := c.Keys.Of(b)
		if device == Gamepad {
			slots = c.Pad.Of(b)
		} else if player == 2 || player == 0 && b < len(arrowKeys) && !c.Steering {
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

// PausePrompt names what pauses, on the device in use.
func (c *Controls) PausePrompt() string {
	if c.Device == Gamepad {
		return c.Name(Gamepad, padStart)
	}
	return c.words.Say("key.ESC")
}

// RewindPrompt names what rewinds, on the device in use.
func (c *Controls) RewindPrompt() string {
	switch c.Device {
	case Gamepad:
		return c.first(Gamepad, c.Pad.Of(actionRewind))
	case Touchscreen:
		return "<<"
	default:
		return c.first(Keyboard, c.Keys.Of(actionRewind))
	}
}
