package client

import (
	"context"
	"io"
	"syscall/js"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/words"
)

// pageSocket is the page's WebSocket, through assets/web/network.js. The desktop's library would add 0.6 MB to the download.
type pageSocket struct {
	page js.Value
	news chan struct{}
}

func dial(ctx context.Context, url string) (socket, error) {
	s := &pageSocket{news: make(chan struct{}, 1)}
	var tell js.Func
	tell = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if closed := args[0].Bool(); closed {
			tell.Release()
		}
		select {
		case s.news <- struct{}{}:
		default:
		}
		return nil
	})
	s.page = js.Global().Get("arcadeNetwork").Call("socket", url, room.MostBytes, tell)
	select {
	case <-s.news:
	case <-ctx.Done():
	}
	if !s.page.Get("opened").Bool() {
		s.abort()
		return nil, words.New("online.unreachable")
	}
	return s, nil
}

func (s *pageSocket) read() ([]byte, error) {
	for {
		if next := s.page.Call("next"); next.Truthy() {
			data := make([]byte, next.Length())
			js.CopyBytesToGo(data, next)
			return data, nil
		}
		if s.page.Get("closed").Bool() {
			return nil, io.EOF
		}
		<-s.news
	}
}

func (s *pageSocket) write(data []byte) { s.page.Call("send", byteArray(data)) }
func (s *pageSocket) close()            { s.abort() } // a browser sends what it has first
func (s *pageSocket) abort()            { s.page.Call("close") }
