//go:build !js

package client

import (
	"context"
	"errors"
	"time"

	"github.com/coder/websocket"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/words"
)

// webSocket writes from a goroutine of its own, so that no tick waits for the network.
type webSocket struct {
	conn    *websocket.Conn
	waiting chan []byte // nil asks for it to be closed
	done    context.Context
	stop    func()
}

func dial(ctx context.Context, url string) (socket, error) {
	const mostWaiting = 1024
	conn, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: web}) //nolint:bodyclose // Dial does
	if err != nil {
		return nil, errors.Join(words.New("online.unreachable"), err)
	}
	conn.SetReadLimit(room.MostBytes)
	s := &webSocket{conn: conn, waiting: make(chan []byte, mostWaiting)}
	s.done, s.stop = context.WithCancel(context.Background())
	context.AfterFunc(s.done, func() { _ = conn.CloseNow() })
	go s.send()
	return s, nil
}

func (s *webSocket) send() {
	defer s.abort()
	for {
		select {
		case <-s.done.Done():
			return
		case data := <-s.waiting:
			if data == nil {
				_ = s.conn.Close(websocket.StatusNormalClosure, "")
				return
			} else if s.conn.Write(context.Background(), websocket.MessageBinary, data) != nil {
				return
			}
		}
	}
}

func (s *webSocket) read() ([]byte, error) {
	_, data, err := s.conn.Read(context.Background())
	return data, err
}

func (s *webSocket) write(data []byte) {
	select {
	case s.waiting <- data:
	default:
		s.abort()
	}
}

func (s *webSocket) close() {
	const patience = 2 * time.Second
	s.write(nil)
	time.AfterFunc(patience, s.abort)
}

func (s *webSocket) abort() { s.stop() }
