package online

import (
	"cmp"
	"context"
	"strings"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// Connection is the arcade's choice of a server.
type Connection interface {
	// Account returns nil if there is no server.
	Account() *client.Account
	// Use chooses a server by its address, or with "" none.
	Use(server string)
	// Joined is called when the player has agreed.
	Joined()
	// Paste follows the link on the clipboard, or writes its text into the line that is being typed.
	Paste()
}

// services are those of every screen of the package.
type services struct {
	k          *kit.Kit
	nav        route.Navigator
	connection Connection
}

// ask has the server do something, and then goes on, or says why it failed.
func (s services) ask(call func(context.Context) error, then func()) {
	s.nav.Push(NewWait(s.k, s.nav, func(ctx context.Context) func() {
		if err := call(ctx); err != nil {
			return func() { Complain(s.k, err) }
		}
		return then
	}))
}

// Complain says why a server has not done something.
func Complain(k *kit.Kit, err error) {
	k.Sound("ui-refuse")
	k.Notices.Tell(k.Say("online.failed", "cause", strings.TrimSuffix(k.Words.Explain(err), ".")))
}

// join asks for the player's agreement, and then for a name.
func (s services) join() {
	k, account := s.k, s.connection.Account()
	s.nav.Push(NewQuestion(k, s.nav, k.Say("join.heading"), k.Say("join.terms", "server", Host(account.Server)),
		k.Button("join.agree", func() { s.askName("", account.Join, s.connection.Joined) }),
		k.Button("join.decline", nil)))
}

func (s services) askName(name string, call func(context.Context, string) error, then func()) {
	s.nav.Push(&typing{
		k: s.k, nav: s.nav, heading: s.k.Say("join.name"), keys: s.k.Say("initials.alphabet"), most: api.NameLength, text: []rune(name),
		accept: func(name string) { s.submit(name, call, then) },
	})
}

// submit sends what has been typed, and closes its dialog if that works.
func (s services) submit(text string, call func(context.Context, string) error, then func()) {
	if text == "" {
		s.k.Sound("ui-refuse")
		return
	}
	s.ask(func(ctx context.Context) error { return call(ctx, text) }, func() {
		s.nav.Pop()
		then()
	})
}

// Account is the screen of which server is used, and who the player is there.
type Account struct {
	services
	menu    ui.Menu
	notes   []string // one for each row
	status  ui.Rect
	caption ui.Rect
	waiting int // runs in the outbox
}

// NewAccount returns the screen.
func NewAccount(k *kit.Kit, nav route.Navigator, connection Connection) *Account {
	return &Account{services: services{k, nav, connection}}
}

func (s *Account) Title() string { return s.k.Say("title.online") }

func (s *Account) box() ui.Rect {
	const mostRows = 4
	return s.k.Room(760, kit.ByShape(s.k, 198.0, 268)+s.k.GridHeight(mostRows, s.columns())+s.k.RowHeight())
}

func (s *Account) columns() int {
	if s.k.Low() {
		return 2
	}
	return 1
}

func (s *Account) LayOut() {
	k, room, account := s.k, s.box(), s.connection.Account()
	room.CutTop(kit.HeadingHeight, 0)
	s.status = room.CutTop(kit.ByShape(k, 70.0, 114), kit.Gap)
	back := k.Footer(&room, 1, k.Button("button.back", s.nav.Pop))
	s.caption, s.notes = room.CutBottom(kit.ByShape(k, 48.0, 70), 0), s.notes[:0]
	var rows []ui.Item
	add := func(row ui.Item, note string) { rows, s.notes = append(rows, row), append(s.notes, note) }
	switch {
	case account == nil:
	case account.Joined():
		add(k.Button("account.rename", func() { s.askName(account.Player().Name, account.Rename, func() {}) }), k.Say("account.rename-note"))
		add(k.Button("account.depart", s.depart), k.Say("account.depart-note"))
		add(k.Button("account.leave", s.leave), k.Say("account.leave-note"))
	default:
		add(k.Button("account.join", s.join), k.Say("account.join-note"))
		add(k.Button("account.arrive", s.arrive), k.Say("account.arrive-note"))
	}
	add(k.Button("account.server", s.askServer), k.Say("account.server-note"))
	s.menu.Set(k.Grid(room, s.columns(), rows...), back)
}

func (s *Account) Update() {
	const lookEvery = 30 // ticks, since it reads the disk
	if account := s.connection.Account(); account != nil && s.k.Ticks%lookEvery == 0 {
		s.waiting = account.Waiting()
	}
	s.k.Operate(&s.menu, s.nav.Pop)
}

func (s *Account) askServer() {
	const longest = 120
	dialog := &typing{k: s.k, nav: s.nav, heading: s.k.Say("account.address"), keys: s.k.Say("typing.address-keys"), most: longest}
	if account := s.connection.Account(); account != nil {
		dialog.text = []rune(Host(account.Server))
	}
	dialog.accept = func(typed string) {
		server, err := api.Address(typed)
		if typed != "" && err != nil {
			Complain(s.k, err)
			return
		}
		s.connection.Use(server)
		s.menu.Focus, s.waiting = 0, 0
		s.nav.Pop()
	}
	s.nav.Push(dialog)
}

func (s *Account) depart() {
	k, account := s.k, s.connection.Account()
	var transfer api.Transfer
	s.ask(func(ctx context.Context) (err error) {
		transfer, err = account.Depart(ctx)
		return err
	}, func() {
		q := NewQuestion(k, s.nav, k.Say("depart.heading"), k.Words.Count("depart.how", max(transfer.Seconds/60, 1)), k.Button("initials.done", nil))
		q.figure = transfer.Code
		s.nav.Push(q)
	})
}

func (s *Account) arrive() {
	const longest = 16
	s.nav.Push(&typing{
		k: s.k, nav: s.nav, heading: s.k.Say("arrive.heading"), keys: s.k.Say("typing.code-keys"), most: longest,
		accept: func(code string) { s.submit(code, s.connection.Account().Arrive, s.connection.Joined) },
	})
}

func (s *Account) leave() {
	k, account := s.k, s.connection.Account()
	s.nav.Push(NewQuestion(k, s.nav, k.Say("leave.heading"), k.Say("leave.terms", "server", Host(account.Server)),
		k.Button("leave.stay", nil),
		k.Button("leave.go", func() { s.ask(account.Leave, func() { k.Notices.Notify(k.Say("leave.done")) }) })))
}

func (s *Account) standing() string {
	k, account := s.k, s.connection.Account()
	if account == nil {
		return k.Say("account.no-server")
	}
	if !account.Joined() {
		return k.Say("account.visitor", "server", Host(account.Server))
	}
	player := account.Player()
	standing := k.Say("account.member", "name", cmp.Or(player.Name, "?"), "tag", tag(player.ID), "server", Host(account.Server))
	if s.waiting > 0 {
		return k.Words.Count("account.waiting", s.waiting, "standing", standing)
	}
	return standing
}

// tag tells apart two players of one name.
func tag(id string) string { return "#" + strings.ToUpper(id[:min(len(id), 4)]) }

func (s *Account) Draw() {
	c := s.k.Canvas
	s.k.Page(s.k.Say("online.heading"), s.box(), accent)
	c.Panel(s.status, ui.Slate.Mix(accent, 0.1), accent.Times(0.5))
	c.Passage(s.standing(), s.status.Inset(10), ui.Middle, ui.Ink)
	if s.menu.Focus < len(s.notes) {
		c.Passage(s.notes[s.menu.Focus], s.caption, ui.Middle, ui.Muted)
	}
	s.menu.Draw(c, accent)
}
