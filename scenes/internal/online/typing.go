package online

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// typing is the dialog in which a line is written: on a keyboard, or on its own keys with any other device.
type typing struct {
	k   *kit.Kit
	nav route.Navigator

	heading string
	keys    string // that it has of its own
	most    int    // characters
	text    []rune
	// accept is given the text, and leaves the dialog open unless it closes it.
	accept func(string)
	paste  func() // if it has a button for that

	menu       ui.Menu
	box, field ui.Rect
}

func (t *typing) Title() string { return t.k.Say("title.typing") }
func (t *typing) Dims() bool    { return true }

// Write adds a text that has been typed or pasted.
func (t *typing) Write(text string) {
	for _, r := range text {
		if unicode.IsGraphic(r) && len(t.text) < t.most {
			t.text = append(t.text, r)
		}
	}
}

func (t *typing) erase() { t.text = t.text[:max(len(t.text)-1, 0)] }

func (t *typing) done() { t.accept(strings.TrimSpace(string(t.text))) }

func (t *typing) LayOut() {
	const fieldHeight, mostColumns = 52, 14
	k, letters := t.k, []rune(t.keys)
	width := k.Room(kit.ByShape(k, 22*k.RowHeight(), 512), 0).W
	columns := min(int((width+kit.Gap)/(k.RowHeight()+kit.Gap)), mostColumns)
	t.box = k.Room(width, kit.HeadingHeight+fieldHeight+3*kit.Gap+4+k.GridHeight(len(letters), columns)+k.RowHeight())
	room := t.box
	room.CutTop(kit.HeadingHeight, 0)
	t.field = room.CutTop(fieldHeight, 2*kit.Gap)
	buttons := []ui.Item{k.Button("initials.done", t.done), k.Button("typing.erase", t.erase), k.Button("online.cancel", t.nav.Pop)}
	if t.paste != nil {
		buttons = slices.Insert(buttons, 2, k.Button("typing.paste", t.paste))
	}
	k.Footer(&room, len(buttons), buttons...)
	var keys []ui.Item
	for row := range slices.Chunk(letters, columns) {
		strip := room.CutTop(k.RowHeight(), kit.Gap)
		for i, letter := range row {
			keys = append(keys, ui.Item{Rect: strip.Column(i, columns, kit.Gap), Label: string(letter), Do: func() { t.Write(string(letter)) }})
		}
	}
	t.menu.Set(buttons, keys)
}

func (t *typing) Update() {
	in := t.k.Input
	in.Typing = true
	switch typed := in.Typed(); {
	case typed != "":
		t.Write(typed)
		t.menu.Focus = 0 // so that Enter accepts it
		t.k.Sound("ui-type")
	case in.Pressed(ebiten.KeyBackspace):
		t.erase()
	default:
		t.k.Operate(&t.menu, t.nav.Pop)
	}
}

func (t *typing) Draw() {
	c, size := t.k.Canvas, ui.Large
	t.k.Dialog(t.heading, t.box, accent)
	c.Panel(t.field, ui.Night, ui.Gold.Times(0.7))
	if float64(t.most+2)*size > t.field.W {
		size = ui.Normal
	}
	shown := string(t.text[max(len(t.text)-int(t.field.W/size)+3, 0):])
	at := geom.V(t.field.Centre().X-ui.Width(shown, size)/2, t.field.Centre().Y)
	c.Text(shown, at, size, ui.Left, ui.White)
	if t.k.Ticks%60 < 36 {
		c.Fill(ui.R(at.X+ui.Width(shown, size)+2, at.Y-size/2-2, 3, size+4), ui.Gold)
	}
	t.menu.Draw(c, accent)
	for _, key := range t.menu.Items {
		if key.Label == " " {
			c.Fill(ui.Around(key.Centre().Add(geom.V(0, 6)), 20, 3), ui.Muted)
		}
	}
}
