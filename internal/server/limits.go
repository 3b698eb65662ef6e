package server

import (
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/arcade/arcade/internal/words"
)

const (
	// DefaultRate lets a class of thirty behind one address each write every six seconds.
	DefaultRate = 300
	// guessesAMinute is how many transfer codes and wrong room codes an address may try, whatever the rate.
	guessesAMinute = 30
	// mostCallers is how many a limiter remembers.
	mostCallers = 100_000
)

// limiter lets each caller do something so many times a minute.
type limiter struct {
	perMinute int // or 0 for any number
	now       func() time.Time
	buckets   *lru.Cache[string, *rate.Limiter]
}

func newLimiter(perMinute int, now func() time.Time) *limiter {
	buckets, _ := lru.New[string, *rate.Limiter](mostCallers) // only the size can be wrong
	return &limiter{perMinute, now, buckets}
}

// take counts one more time for a caller, or refuses it.
func (l *limiter) take(caller string) error {
	if l.perMinute > 0 && !l.bucket(caller).AllowN(l.now(), 1) {
		return l.refusal()
	}
	return nil
}

// check refuses a caller who has used up their times, and charge counts one. They are for
// what counts only if it fails. Many failures at once leave a debt.
func (l *limiter) check(caller string) error {
	if l.bucket(caller).TokensAt(l.now()) < 1 {
		return l.refusal()
	}
	return nil
}

func (l *limiter) charge(caller string) { l.bucket(caller).ReserveN(l.now(), 1) }

func (l *limiter) gap() time.Duration { return time.Minute / time.Duration(l.perMinute) }

func (l *limiter) refusal() error {
	return refuse(http.StatusTooManyRequests, words.New("server.too-often")).retryAfter(l.gap())
}

func (l *limiter) bucket(caller string) *rate.Limiter {
	bucket, ok := l.buckets.Get(caller)
	if !ok {
		bucket = rate.NewLimiter(rate.Every(l.gap()), l.perMinute)
		if first, raced, _ := l.buckets.PeekOrAdd(caller, bucket); raced {
			bucket = first
		}
	}
	return bucket
}

// limited counts a route's requests as writes by their address.
func (s *Server) limited(next route) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.writes.take(s.addressOf(r)); err != nil {
			return err
		}
		return next(w, r)
	}
}

// addressOf returns where a request is from. An IPv6 household has a whole /64, which counts as one address.
func (s *Server) addressOf(r *http.Request) string {
	from := r.RemoteAddr
	if hops := r.Header.Values("X-Forwarded-For"); s.config.TrustProxy && len(hops) > 0 {
		// The proxy adds the last, and the caller could have written any other.
		last := hops[len(hops)-1]
		from = strings.TrimSpace(last[strings.LastIndex(last, ",")+1:])
	}
	if host, _, err := net.SplitHostPort(from); err == nil {
		from = host
	}
	address, _ := netip.ParseAddr(from) // all that are unreadable count as one
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
