package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
)

// mostJSON is the most bytes in any request's body but a replay.
const mostJSON = 4 << 10

func readBody(w http.ResponseWriter, r *http.Request, most int64) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, most))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, refusef(http.StatusRequestEntityTooLarge, "that is too large: this server takes up to %d KiB", most>>10)
	} else if err != nil {
		// The fault is the connection's. A 400 would make a client give up on its run.
		return nil, refusef(http.StatusRequestTimeout, "the request did not arrive whole")
	}
	return body, nil
}

func readJSON[T any](w http.ResponseWriter, r *http.Request) (value T, err error) {
	body, err := readBody(w, r, mostJSON)
	if err == nil && json.Unmarshal(body, &value) != nil {
		err = refusef(http.StatusBadRequest, "the body is not the JSON object that this address takes")
	}
	return value, err
}

func writeJSON(w http.ResponseWriter, status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Cache-Control", "no-store")
	return write(w, status, "application/json", append(body, '\n'))
}

// write returns nil even if the caller has gone, since there is then nobody to tell.
func write(w http.ResponseWriter, status int, contentType string, body []byte) error {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body)
	return nil
}
