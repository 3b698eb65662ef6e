package words

import "errors"

// Message is an entry that is yet to be put into a language. It lets code that has
// no catalogue say something, and serves as an error whose text is English.
type Message struct {
	id    string
	pairs []string
	cause error
}

// New returns a message, with pairs as for [Catalogue.Say].
func New(id string, pairs ...string) *Message { return &Message{id: id, pairs: pairs} }

// Wrap returns a message whose {cause} is an error.
func Wrap(cause error, id string, pairs ...string) *Message { return &Message{id, pairs, cause} }

func (m *Message) Error() string { return English().Explain(m) }

func (m *Message) Unwrap() error { return m.cause }

// Explain returns the words of an error that is, or wraps, a [Message]. Any other,
// such as the system's, speaks for itself.
func (c *Catalogue) Explain(err error) string {
	m, ok := errors.AsType[*Message](err)
	switch {
	case !ok:
		return err.Error()
	case m.cause == nil:
		return c.Say(m.id, m.pairs...)
	}
	return c.Say(m.id, append([]string{"cause", c.Explain(m.cause)}, m.pairs...)...)
}
