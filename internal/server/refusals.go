package server

import (
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/server/rooms"
	"github.com/arcade/arcade/internal/server/store"
	"github.com/arcade/arcade/internal/words"
)

// refusal is an error that the caller is told of.
type refusal struct {
	error
	status int
	wait   time.Duration // before it is worth trying again, if it ever is
}

func refuse(status int, reason error) refusal { return refusal{error: reason, status: status} }

func refusef(status int, format string, args ...any) refusal {
	return refuse(status, fmt.Errorf(format, args...))
}

func (r refusal) retryAfter(wait time.Duration) refusal {
	r.wait = wait
	return r
}

// knownRefusals gives a status to each error of the store's and the rooms'.
var knownRefusals = []refusal{
	refuse(http.StatusBadRequest, store.ErrPlace),
	refuse(http.StatusUnauthorized, store.ErrWrongToken),
	refuse(http.StatusUnauthorized, store.ErrNoPlayer), // who has left since their token was checked
	refuse(http.StatusForbidden, store.ErrBanned),
	refuse(http.StatusNotFound, store.ErrNoRun),
	refuse(http.StatusNotFound, store.ErrNoReplay),
	refuse(http.StatusNotFound, store.ErrWrongCode),
	refuse(http.StatusNotFound, store.ErrNoRoom),
	refuse(http.StatusUnauthorized, store.ErrWrongTicket),
	refuse(http.StatusTooManyRequests, rooms.ErrTooMany).retryAfter(10 * time.Second),
	refuse(http.StatusServiceUnavailable, rooms.ErrNoSpace).retryAfter(10 * time.Second),
	refuse(http.StatusConflict, store.ErrCopy),
	refuse(http.StatusTooManyRequests, store.ErrBacklog).retryAfter(2 * time.Second),
}

// unavailable is all that a caller is told of any other error, which is nearly always the database's.
var unavailable = refuse(http.StatusServiceUnavailable, words.New("server.unavailable")).retryAfter(2 * time.Second)

func refusalOf(err error) (_ refusal, expected bool) {
	if r, ok := errors.AsType[refusal](err); ok {
		return r, true
	}
	for _, r := range knownRefusals {
		if errors.Is(err, r.error) {
			return r, true
		}
	}
	return unavailable, false
}

func (s *Server) writeError(w http.ResponseWriter, r *http.Request, err error) {
	refusal, expected := refusalOf(err)
	if !expected && r.Context().Err() == nil {
		s.config.Log.Error("a request failed", "route", r.Pattern, "error", err)
	}
	if refusal.wait > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(refusal.wait.Seconds()))))
	}
	if refusal.status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	_ = writeJSON(w, refusal.status, api.Fault{Error: sentence(refusal.Error())}) // a string can be encoded
}

// sentence gives an error's text its capital and its full stop.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:] + "."
}
