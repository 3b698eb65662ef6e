package profile

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/words"
)

const settingsName = "settings.json"

// Settings are a player's choices.
type Settings struct {
	Music   int  `json:"music"`   // percent
	Effects int  `json:"effects"` // percent
	Mute    bool `json:"mute"`

	Fullscreen      bool    `json:"fullscreen"`
	Quality         Quality `json:"quality"`
	CRT             bool    `json:"crt"`
	Shake           int     `json:"shake"` // percent
	ReducedFlashing bool    `json:"reducedFlashing"`
	HighContrast    bool    `json:"highContrast"`

	Speed        int  `json:"speed"` // percent
	Autofire     bool `json:"autofire"`
	FineAim      bool `json:"fineAim"`
	PointToSteer bool `json:"pointToSteer"`
	DeadZone     int  `json:"deadZone"` // percent of a stick's travel
	Rumble       bool `json:"rumble"`

	// Language is a code, or "" to follow the system.
	Language   string `json:"language,omitempty"`
	LeftHanded bool   `json:"leftHanded,omitempty"`
	TouchSize  int    `json:"touchSize"` // percent

	Name string `json:"name"` // the last initials entered
	// Server is the address of the one whose boards are used.
	Server string `json:"server,omitempty"`
	// Listed lets anyone there watch the player's runs in rooms.
	Listed bool `json:"listed,omitempty"`
	// Campaign is the game whose campaign the menu opens on, since that was the last run begun.
	Campaign string `json:"campaign,omitempty"`
	// Learnt lists the hints that are given no more, as in "asteroids/reroll".
	Learnt []string `json:"learnt,omitempty"`

	// Keys and Pad name the keys and pad buttons of each action. Package controls
	// knows the names and the defaults.
	Keys map[string][]string `json:"keys,omitempty"`
	Pad  map[string][]string `json:"pad,omitempty"`
}

// Quality is how rich the effects are.
type Quality string

// The qualities.
const (
	Auto Quality = "auto" // high, until frames are slow
	High Quality = "high"
	Low  Quality = "low"
)

// Qualities lists them.
var Qualities = []Quality{Auto, High, Low}

// Range is the least and the most that a number may be.
type Range struct{ Least, Most int }

// The ranges of the numbers in [Settings].
var (
	Percent    = Range{0, 100}
	Speeds     = Range{50, 100}
	DeadZones  = Range{5, 60}
	TouchSizes = Range{80, 120}
)

// Defaults returns the settings of a new player.
func Defaults() Settings {
	return Settings{Music: 60, Effects: 80, Quality: Auto, Shake: 100, Speed: 100, FineAim: true, DeadZone: 25, Rumble: true, TouchSize: 100, Name: "AAA"}
}

type settingsFile struct {
	Version int `json:"version"`
	Settings
}

// Settings reads the settings. A value that is wrong is named, and alone falls
// back to its default.
func (p *Profile) Settings() Settings { return p.settings.read().Settings }

// ChangeSettings changes the settings, and returns them. change is called again,
// on the settings as they then are, at each attempt to store it.
func (p *Profile) ChangeSettings(change func(*Settings)) Settings {
	return p.settings.change(func(file *settingsFile) { change(&file.Settings) }).Settings
}

func (p *Profile) takeSettings(f fields) (settingsFile, error) {
	s := Defaults()
	readers := map[string]reader{
		"music": Percent.into(&s.Music), "effects": Percent.into(&s.Effects), "mute": toggle(&s.Mute),
		"fullscreen": toggle(&s.Fullscreen), "quality": quality(&s.Quality), "crt": toggle(&s.CRT),
		"shake": Percent.into(&s.Shake), "reducedflashing": toggle(&s.ReducedFlashing), "highcontrast": toggle(&s.HighContrast),
		"speed": Speeds.into(&s.Speed), "autofire": toggle(&s.Autofire), "fineaim": toggle(&s.FineAim),
		"pointtosteer": toggle(&s.PointToSteer), "deadzone": DeadZones.into(&s.DeadZone), "rumble": toggle(&s.Rumble),
		"name": valid(&s.Name, words.New("want.name"), replay.ParseName), "keys": p.bindings(&s.Keys), "pad": p.bindings(&s.Pad),
		"campaign":   valid(&s.Campaign, words.New("want.game"), func(id string) (string, bool) { return tidy(id), true }),
		"server":     valid(&s.Server, words.New("online.bad-address"), serverAddress),
		"lefthanded": toggle(&s.LeftHanded), "touchsize": TouchSizes.into(&s.TouchSize),
		"language": valid(&s.Language, words.New("want.language", "languages", strings.Join(words.Languages(), ", ")), knownLanguage),
		"listed":   toggle(&s.Listed),
		"learnt":   valid(&s.Learnt, words.New("want.names"), func(ids []string) ([]string, bool) { return ids, true }),
	}
	for _, key := range slices.Sorted(maps.Keys(f)) {
		if read, known := readers[key]; !known {
			p.tellOnce(words.New("settings-file.unknown", "file", settingsName, "key", fmt.Sprintf("%.24q", key)))
		} else if !read.take(f[key]) {
			p.tellOnce(words.Wrap(read.want, "settings-file.wrong", "file", settingsName, "key", key, "value", brief(f[key])))
		}
	}
	return settingsFile{version, s}, nil
}

func knownLanguage(tag string) (string, bool) {
	return words.Match(tag), words.Match(tag) != "" || tidy(tag) == "" || tidy(tag) == "auto"
}

func serverAddress(typed string) (string, bool) {
	address, err := api.Address(typed)
	return address, err == nil || strings.TrimSpace(typed) == ""
}

// reader takes one value from a file, if it is what is wanted.
type reader struct {
	want *words.Message
	take func(json.RawMessage) bool
}

// valid returns a reader that stores what accept makes of a value.
func valid[T any](to *T, want *words.Message, accept func(T) (T, bool)) reader {
	return reader{want, func(raw json.RawMessage) bool {
		var written *T
		if json.Unmarshal(raw, &written) != nil || written == nil {
			return false
		}
		value, ok := accept(*written)
		if ok {
			*to = value
		}
		return ok
	}}
}

func (r Range) into(to *int) reader {
	return valid(to, words.New("want.number", "least", strconv.Itoa(r.Least), "most", strconv.Itoa(r.Most)), func(n int) (int, bool) {
		return n, r.Least <= n && n <= r.Most
	})
}

func toggle(to *bool) reader {
	return valid(to, words.New("want.toggle"), func(on bool) (bool, bool) { return on, true })
}

func quality(to *Quality) reader {
	return valid(to, words.New("want.quality"), func(q Quality) (Quality, bool) {
		q = Quality(tidy(string(q)))
		return q, slices.Contains(Qualities, q)
	})
}

func (p *Profile) bindings(to *map[string][]string) reader {
	return reader{words.New("want.object"), func(raw json.RawMessage) bool {
		var actions fields
		if json.Unmarshal(raw, &actions) != nil {
			return false
		}
		for _, action := range slices.Sorted(maps.Keys(actions)) {
			var names []string
			if json.Unmarshal(actions[action], &names) != nil {
				p.tellOnce(words.Wrap(words.New("want.names"), "settings-file.wrong", "file", settingsName, "key", fmt.Sprintf("%.24q", action), "value", brief(actions[action])))
				continue
			}
			if *to == nil {
				*to = map[string][]string{}
			}
			(*to)[action] = names
		}
		return true
	}}
}
