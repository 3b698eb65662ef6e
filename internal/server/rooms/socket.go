package rooms

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server/store"
)

// A socket is asked for a sign of life every pingGap, and is closed if that takes pingTime. A
// browser answers by itself, even in a hidden tab. This also ends a write that cannot go on.
const pingGap, pingTime = 2 * time.Second, 5 * time.Second

// Serve makes a request a socket into a room, and returns when that has closed.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, into *Room, pass store.Pass) {
	// Any page may call, since a ticket is never a cookie.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // it has answered
	}
	defer func() { _ = conn.CloseNow() }()
	if !h.begin() {
		return
	}
	defer h.busy.Done()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	v := into.Enter(pass)
	// A guest who has just joined the boards has their runs filed before their outbox can send any.
	if tried := h.file(into); tried != nil {
		<-tried
	}
	go h.tell(conn, v)
	go every(ctx, pingGap, func() { ping(ctx, conn) })
	h.listen(conn, v)
	v.Hangup()
}

// begin counts one more socket, unless the hub is closing.
func (h *Hub) begin() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.closing {
		h.busy.Add(1)
	}
	return !h.closing
}

func ping(ctx context.Context, conn *websocket.Conn) {
	ctx, stop := context.WithTimeout(ctx, pingTime)
	defer stop()
	if conn.Ping(ctx) != nil {
		_ = conn.CloseNow()
	}
}

// listen reads one byte more of a message than any can have, so that one too long is refused
// as nonsense. The library would close the socket with no reason that a page could show.
func (h *Hub) listen(conn *websocket.Conn, v *Visitor) {
	var message bytes.Buffer
	for {
		_, from, err := conn.Reader(context.Background())
		if message.Reset(); err == nil {
			_, err = message.ReadFrom(io.LimitReader(from, room.MostBytes+1))
		}
		if err != nil {
			return
		}
		v.Hear(message.Bytes())
		if h.file(v.room); message.Len() > room.MostBytes {
			_, _ = io.Copy(io.Discard, from) // up to the library's own limit
		}
	}
}

func (h *Hub) tell(conn *websocket.Conn, v *Visitor) {
	for range v.News {
		for {
			messages, last := v.Next()
			for _, m := range messages {
				if bye, ok := m.(room.Bye); ok {
					h.drops.WithLabelValues(string(bye.Reason)).Inc()
				}
				if conn.Write(context.Background(), websocket.MessageBinary, room.Encode(m)) != nil {
					_ = conn.CloseNow()
					return
				}
			}
			if last {
				_ = conn.Close(websocket.StatusNormalClosure, "")
				return
			} else if len(messages) == 0 {
				break
			}
		}
	}
}
