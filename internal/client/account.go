package client

import (
	"cmp"
	"context"
	"sync"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
)

// Account is a device's standing with one server. It sends nothing of a player's until
// they have joined. The methods that take a context wait for the server, and the
// rest never do. Any goroutine may use it.
type Account struct {
	Server string

	store storage.Store
	tell  func(error)
	wake  chan struct{}
	stop  func()

	mu         sync.Mutex
	player     api.Player
	unstored   bool                // the player is only in memory
	held       map[string][]byte   // by file, this window's own: the store may refuse one, or another window send it
	deliveries map[string]Delivery // by the replay's id
	verdicts   int
}

// Open returns the account, and begins to deliver what is in its outbox. tell receives
// what the player should know, on any goroutine.
func Open(store storage.Store, server string, tell func(error)) *Account {
	a := &Account{
		Server: server, store: store, tell: tell, wake: make(chan struct{}, 1),
		held: map[string][]byte{}, deliveries: map[string]Delivery{},
	}
	var err error
	if a.player, err = Identity(store, server); err != nil {
		tell(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	a.stop = cancel
	go a.deliver(ctx)
	return a
}

// Close stops the deliveries. What is in the outbox stays there.
func (a *Account) Close() { a.stop() }

// Reread takes in what another window may have stored, and tries the outbox again.
func (a *Account) Reread() {
	stored, err := Identity(a.store, a.Server)
	a.mu.Lock()
	if err == nil && !a.unstored {
		a.player = stored
	}
	a.mu.Unlock()
	a.nudge()
}

// Player returns who the device is, without the token. It is zero until they have joined.
func (a *Account) Player() api.Player {
	a.mu.Lock()
	defer a.mu.Unlock()
	return api.Player{ID: a.player.ID, Name: a.player.Name}
}

// Joined reports whether the player has agreed.
func (a *Account) Joined() bool { return a.Player().ID != "" }

// Client returns one that speaks as the player.
func (a *Account) Client() Client {
	a.mu.Lock()
	defer a.mu.Unlock()
	return Client{a.Server, a.player.Token}
}

// Visitor returns one that speaks as nobody, for what anyone may read.
func (a *Account) Visitor() Client { return Client{Server: a.Server} }

// Join makes a new player. It first makes sure that the token can be kept.
func (a *Account) Join(ctx context.Context, name string) error {
	if _, err := Identity(a.store, a.Server); err != nil {
		return err
	}
	return a.become(a.Visitor().Join(ctx, name))
}

// Arrive spends a transfer's code. It is not cut short with its context, since the
// answer holds the player's only token.
func (a *Account) Arrive(ctx context.Context, code string) error {
	if _, err := Identity(a.store, a.Server); err != nil {
		return err
	}
	return a.become(a.Visitor().Arrive(context.WithoutCancel(ctx), code))
}

// Rename changes the player's name.
func (a *Account) Rename(ctx context.Context, name string) error {
	c := a.Client()
	p, err := c.Rename(ctx, name)
	p.Token = cmp.Or(p.Token, c.Token)
	return a.become(p, a.check(c, err))
}

// Depart returns a code with which the player can move to another device.
func (a *Account) Depart(ctx context.Context) (api.Transfer, error) {
	c := a.Client()
	t, err := c.Depart(ctx)
	return t, a.check(c, err)
}

// Leave deletes the player from the server, and empties the outbox.
func (a *Account) Leave(ctx context.Context) error {
	c := a.Client()
	if err := c.Leave(ctx); err != nil && !IsUnknown(err) {
		return err
	}
	a.signOut(c.Token)
	for _, name := range a.waiting() {
		a.discard(name)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	clear(a.deliveries)
	return nil
}

func (a *Account) become(p api.Player, err error) error {
	if err != nil {
		return err
	}
	if err = Remember(a.store, a.Server, p); err != nil {
		a.tell(words.Wrap(err, "online.unstored"))
	}
	a.mu.Lock()
	a.player, a.unstored = p, err != nil
	a.mu.Unlock()
	a.nudge()
	return nil
}

// check passes an error on, and forgets a token that the server has called unknown.
func (a *Account) check(c Client, err error) error {
	if IsUnknown(err) {
		a.signOut(c.Token)
		a.tell(words.New("online.signed-out"))
	}
	return err
}

func (a *Account) signOut(token string) {
	_ = forget(a.store, a.Server, token) // if it stays, the server calls it unknown again
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.player.Token == token {
		a.player, a.unstored = api.Player{}, false
	}
}
