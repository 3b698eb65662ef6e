package versus

import (
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/card"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// Parcel is a run in the forms that it can be shared in.
type Parcel struct {
	Card   *card.Card
	Link   string
	Accent ui.Color
	// Sited says that the link opens a web page. Any other has to be pasted into an arcade.
	Sited bool
	// Answering is the name of the rival whom it answers, if it does.
	Answering string

	// Stage, if set, says how far the run has got on its way to a server.
	Stage func() client.Stage
	// Better, if set, returns the parcel to take this one's place, once there is one.
	Better func() (Parcel, bool)

	CopyLink, SaveCard, SaveReplay func()
	// Send opens the system's share sheet, or is nil. Prepare does its slow part ahead, since
	// a browser opens the sheet only soon after a press.
	Send, Prepare func()
}

// Share shows a run's card and the code of its link.
type Share struct {
	k      *kit.Kit
	nav    route.Navigator
	parcel Parcel
	code   ui.QR

	menu          ui.Menu
	notes         []string // one for each button but the last
	body, caption ui.Rect
	age           int
}

// NewShare returns the screen.
func NewShare(k *kit.Kit, nav route.Navigator, parcel Parcel) *Share {
	return &Share{k: k, nav: nav, parcel: parcel, code: ui.NewQR(parcel.Link)}
}

func (s *Share) Title() string { return s.k.Say("title.share") }

func (s *Share) box() ui.Rect { return s.k.Room(976, kit.ByShape(s.k, 520.0, 940)) }

func (s *Share) LayOut() {
	p := s.parcel
	var buttons []ui.Item
	s.notes = s.notes[:0]
	add := func(button ui.Item, note string) { buttons, s.notes = append(buttons, button), append(s.notes, note) }
	// addFile is for what holds the replay, which the server should be the first to have.
	addFile := func(button ui.Item, note string) {
		if p.Stage != nil && p.Stage() == client.Sending {
			button.Do, note = func() { s.k.Sound("ui-refuse") }, s.k.Say("share.sending")
		} else if p.Stage != nil && p.Stage() == client.Waiting {
			note = s.k.Say("share.unsent")
		}
		add(button, note)
	}
	if p.Send != nil {
		addFile(s.k.Button("share.send", p.Send), s.k.Say("share.send-note"))
	}
	if copying := s.k.Button("share.copy", p.CopyLink); p.Sited {
		add(copying, s.k.Say("share.copy-note"))
	} else {
		add(copying, s.k.Say("share.copy-no-site"))
	}
	addFile(s.k.Button("share.card", p.SaveCard), s.k.Say("share.card-note"))
	addFile(s.k.Button("share.replay", p.SaveReplay), s.k.Say("share.replay-note"))
	s.body = s.box()
	s.body.CutTop(kit.HeadingHeight, 4)
	s.menu.Set(s.k.Flow(&s.body, append(buttons, s.k.Button("button.back", s.nav.Pop))...))
	s.caption = s.body.CutBottom(kit.ByShape(s.k, 28.0, 52), kit.Gap)
}

func (s *Share) Update() {
	const settled = 20 // ticks, by which the screen has faded in
	if s.parcel.Better != nil {
		if better, ok := s.parcel.Better(); ok {
			s.parcel, s.code, s.age = better, ui.NewQR(better.Link), 0
			s.LayOut()
		}
	}
	if s.age++; s.age == settled && s.parcel.Send != nil {
		s.parcel.Prepare()
	}
	s.k.Operate(&s.menu, s.nav.Pop)
}

func (s *Share) Draw() {
	const cardShape, labelHeight = 21.0 / 40, 26
	c, body, accent := s.k.Canvas, s.body, s.parcel.Accent
	heading := s.k.Say("share.heading")
	if s.parcel.Answering != "" {
		heading = s.k.Say("share.answer-heading", "name", s.parcel.Answering)
	}
	s.k.Page(heading, s.box(), accent)
	var picture, code ui.Rect
	if s.k.Screen.Upright {
		picture = body.CutTop(body.W*cardShape, 2*kit.Gap)
		code = ui.Around(body.Centre(), min(body.W, body.H-labelHeight), min(body.W+labelHeight, body.H))
	} else {
		height := min(body.H, (body.W-2*kit.Gap+labelHeight)/(1+1/cardShape))
		row := ui.Around(body.Centre(), height/cardShape+2*kit.Gap+height-labelHeight, height)
		picture, code = ui.R(row.X, row.Y, height/cardShape, height), ui.R(row.Right()-height+labelHeight, row.Y, height-labelHeight, height)
	}
	c.Border(picture.Inset(-3), 2, ui.Edge)
	s.parcel.Card.Paint(c, picture)
	c.Fill(code, ui.White)
	label := code.CutBottom(labelHeight, 0)
	c.QR(s.code, code)
	c.Fill(label, accent.Times(0.45))
	text := s.k.Say("share.scan")
	if !s.parcel.Sited {
		text = s.k.Say("share.scan-no-site")
	}
	c.Text(text, label.Centre(), ui.Fit(text, ui.Normal, label.W-8), ui.Middle, ui.White)
	drawCaption(c, s.notes[min(s.menu.Focus, len(s.notes)-1)], s.caption)
	s.menu.Draw(c, accent)
}
