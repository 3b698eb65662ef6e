package controls

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
)

// Code is a key or a pad's button, as Ebitengine numbers them.
type Code int

// Unbound fills a slot that has no key.
const Unbound Code = -1

// Slots are the keys of one action.
type Slots [2]Code

// Bindings say which keys, or which of a pad's buttons, do each action. Every
// action always has one, and none does two.
type Bindings struct {
	*scheme
	slots []Slots // by action
}

type scheme struct {
	// Actions lists the actions' names: each player's six buttons, then pause and rewind.
	Actions  []string
	defaults []Slots
	names    []string // by code, as the settings file has them
	// reserved are for the menus, so that no binding can lock a player out.
	reserved []Code
}

// The actions after the players' buttons, counted back from the end.
const (
	actionPause  = -2
	actionRewind = -1
)

const buttonCount = len(sim.ButtonNames)

// padNames follows the order of [ebiten.StandardGamepadButton].
var padNames = []string{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS", "Up", "Down", "Left", "Right"}

const (
	padA Code = iota
	padB
	padX
	padY
	padLB
	padRB
	padLT
	padRT
	padSelect
	padStart
	_
	_
	padUp
	padDown
	padLeft
	padRight
)

var padScheme = &scheme{
	Actions: append(sim.ButtonNames[:], "pause", "rewind"),
	defaults: []Slots{
		{padLeft, Unbound}, {padRight, Unbound}, {padUp, padLT}, {padDown, Unbound}, {padA, padRT}, {padB, padX},
		{padSelect, Unbound}, {padLB, padY},
	},
	names:    padNames,
	reserved: []Code{padStart},
}

var keyScheme = func() *scheme {
	const none = ebiten.Key(Unbound)
	s := &scheme{reserved: []Code{Code(ebiten.KeyEscape), Code(ebiten.KeyEnter), Code(ebiten.KeyF3), Code(ebiten.KeyF11)}}
	for _, player := range []string{"p1-", "p2-"} {
		for _, button := range sim.ButtonNames {
			s.Actions = append(s.Actions, player+button)
		}
	}
	s.Actions = append(s.Actions, "pause", "rewind")
	// Z fires too, because many keyboards drop Space while two arrows are held.
	for _, keys := range [][2]ebiten.Key{
		{ebiten.KeyA, none}, {ebiten.KeyD, none}, {ebiten.KeyW, none}, {ebiten.KeyS, none}, {ebiten.KeySpace, ebiten.KeyZ}, {ebiten.KeyX, none},
		{ebiten.KeyArrowLeft, none}, {ebiten.KeyArrowRight, none}, {ebiten.KeyArrowUp, none}, {ebiten.KeyArrowDown, none},
		{ebiten.KeyM, ebiten.KeyNumpad0}, {ebiten.KeyN, ebiten.KeyNumpadDecimal},
		{ebiten.KeyP, none}, {ebiten.KeyR, ebiten.KeyBackspace},
	} {
		s.defaults = append(s.defaults, Slots{Code(keys[0]), Code(keys[1])})
	}
	for key := range ebiten.KeyMax + 1 {
		s.names = append(s.names, key.String())
	}
	return s
}()

// Restore puts the defaults back.
func (b *Bindings) Restore() { b.slots = slices.Clone(b.defaults) }

// Of returns an action's keys.
func (b *Bindings) Of(action int) Slots { return b.slots[(action+len(b.slots))%len(b.slots)] }

// plays reports whether a key works one of the players' buttons.
func (b *Bindings) plays(code Code) bool {
	return slices.ContainsFunc(b.slots[:len(b.slots)+actionPause], func(slots Slots) bool { return slices.Contains(slots[:], code) })
}

// Uses reports whether any action has one of some keys.
func (b *Bindings) Uses(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(b.slots, func(slots Slots) bool { return keyHeld(Devices{Keys: keys}, slots) })
}

// Bind puts a key in a slot of an action. An action that had the key gets the
// slot's old one in exchange, and its name is returned. Binding a slot's own key
// again empties it.
func (b *Bindings) Bind(action, slot int, code Code) (swapped string, err error) {
	if slices.Contains(b.reserved, code) {
		return "", words.New("binding.reserved", "key", b.names[code])
	}
	next := slices.Clone(b.slots)
	old := next[action][slot]
	next[action][slot] = code
	for other, slots := range b.slots {
		i := slices.Index(slots[:], code)
		if i < 0 {
			continue
		}
		if next[other][i] = old; old == code {
			next[other][i] = Unbound
		}
		if next[other] == (Slots{Unbound, Unbound}) {
			return "", words.Wrap(words.New("action."+b.Actions[other]), "binding.last-key", "key", b.names[code])
		}
		if other != action {
			swapped = b.Actions[other]
		}
	}
	b.slots = next
	return swapped, nil
}

// Stored returns the bindings by name, for the settings.
func (b *Bindings) Stored() map[string][]string {
	stored := map[string][]string{}
	for action, slots := range b.slots {
		for _, code := range slots {
			if code != Unbound {
				stored[b.Actions[action]] = append(stored[b.Actions[action]], b.names[code])
			}
		}
	}
	return stored
}

// Load takes bindings from the settings. An action that is wrong is named, and
// falls back to its default.
func (b *Bindings) Load(stored map[string][]string) (faults []error) {
	b.Restore()
	for _, name := range slices.Sorted(maps.Keys(stored)) {
		action := slices.Index(b.Actions, name)
		if action < 0 {
			faults = append(faults, words.New("binding.no-action", "action", fmt.Sprintf("%.24q", name)))
		} else if slots, err := b.parse(stored[name]); err != nil {
			faults = append(faults, words.Wrap(err, "binding.wrong", "action", name))
		} else {
			b.slots[action] = slots
		}
	}
	// Putting one action back can make it clash with another; the defaults never clash.
	for action := b.clashing(); action >= 0; action = b.clashing() {
		faults = append(faults, words.New("binding.shared", "action", b.Actions[action]))
		b.slots[action] = b.defaults[action]
	}
	return faults
}

func (b *Bindings) parse(names []string) (Slots, error) {
	slots := Slots{Unbound, Unbound}
	if len(names) == 0 || len(names) > len(slots) {
		return slots, words.New("binding.count")
	}
	for i, name := range names {
		code := Code(slices.IndexFunc(b.names, func(known string) bool { return known != "" && strings.EqualFold(known, strings.TrimSpace(name)) }))
		if code == Unbound || slices.Contains(b.reserved, code) || slices.Contains(slots[:], code) {
			return slots, words.New("binding.bad-key", "key", fmt.Sprintf("%.24q", name))
		}
		slots[i] = code
	}
	return slots, nil
}

// clashing returns a changed action that shares a key with another, or -1.
func (b *Bindings) clashing() int {
	for action, slots := range b.slots {
		for other, others := range b.slots {
			shared := func(code Code) bool { return code != Unbound && slices.Contains(others[:], code) }
			if other != action && slots != b.defaults[action] && slices.ContainsFunc(slots[:], shared) {
				return action
			}
		}
	}
	return -1
}
