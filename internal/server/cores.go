package server

import (
	"runtime"
	"sync"
)

// ClaimCores returns how many cores verifying may use, which is all that the process has,
// and gives Go two threads more. While all of its threads are busy Go looks at the
// network only every 10 ms, and a request would wait that long for each query.
var ClaimCores = sync.OnceValue(func() int {
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + 2)
	return cores
})
