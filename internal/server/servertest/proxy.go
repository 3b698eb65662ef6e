package servertest

import (
	"context"
	"math/rand/v2"
	"net"
	"strings"
	"testing"
	"time"
)

// Distant returns the address of a proxy to a server, which adds to each round trip.
// Each way, every stretch of bytes takes half of that, give or take the jitter, and keeps its order.
func Distant(t testing.TB, server string, roundTrip, jitter time.Duration) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	delay := func() time.Duration { return roundTrip/2 - jitter + rand.N(2*jitter+1) }
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := net.Dial("tcp", strings.TrimPrefix(server, "http://"))
			if err != nil {
				_ = near.Close()
				continue
			}
			go carry(t.Context(), near, far, delay)
			go carry(t.Context(), far, near, delay)
		}
	}()
	return "http://" + listener.Addr().String()
}

func carry(ctx context.Context, from, to net.Conn, delay func() time.Duration) {
	type stretch struct {
		due  time.Time
		data []byte
	}
	defer context.AfterFunc(ctx, func() { _ = from.Close() })()
	underWay := make(chan stretch, 4096)
	defer close(underWay)
	go func() {
		for s := range underWay {
			time.Sleep(time.Until(s.due))
			_, _ = to.Write(s.data) // whose reader will see that it has closed
		}
		_ = to.Close()
	}()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		underWay <- stretch{time.Now().Add(delay()), append([]byte(nil), buffer[:n]...)}
	}
}
