package client

import (
	"context"
	"errors"
	"syscall/js"
)

func byteArray(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// roundTrip uses the page's fetch, through assets/web/network.js, since net/http would add 1.7 MB to the download.
func roundTrip(ctx context.Context, r request) (answer, error) {
	body, got := byteArray(r.body), make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		got <- args[0]
		return nil
	})
	defer done.Release()
	abort := js.Global().Get("arcadeNetwork").Call("fetch", r.method, r.url, r.token, body, mostBytes, done)
	defer context.AfterFunc(ctx, func() { abort.Invoke() })()
	result := <-got
	if fault := result.Get("fault"); fault.Truthy() {
		return answer{}, errors.New(fault.String())
	}
	a := answer{result.Get("status").Int(), result.Get("retryAfter").String(), make([]byte, result.Get("body").Length())}
	js.CopyBytesToGo(a.body, result.Get("body"))
	return a, nil
}
