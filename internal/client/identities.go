package client

import (
	"bytes"
	"encoding/json"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
)

const (
	identitiesName = "online.json"
	maxIdentities  = 1 << 20 // bytes
)

// identities is who this device is on each server, by its address. It is the only
// place where a token is kept, and no export holds it.
type identities struct {
	Version int                   `json:"version"`
	Servers map[string]api.Player `json:"servers"`
}

func readIdentities(store storage.Store) (identities, error) {
	file := identities{Version: 1}
	data, err := store.Read(identitiesName, maxIdentities)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	}
	if err == nil && len(bytes.TrimSpace(data)) > 0 {
		err = json.Unmarshal(data, &file)
	}
	if err = storage.UnlessAbsent(err); err == nil && file.Version > 1 {
		err = words.New("file.newer")
	}
	if err != nil { // it may hold the only copy of a token, and so is never written over
		return identities{}, words.Wrap(err, "online.bad-file", "file", store.Where(identitiesName))
	}
	if file.Servers == nil {
		file.Servers = map[string]api.Player{}
	}
	return file, nil
}

// Identity returns who a device is on a server. It is zero if the player has not joined.
func Identity(store storage.Store, server string) (api.Player, error) {
	file, err := readIdentities(store)
	return file.Servers[server], err
}

// Remember stores who a device is on a server.
func Remember(store storage.Store, server string, p api.Player) error {
	return changeIdentities(store, func(servers map[string]api.Player) { servers[server] = p })
}

// forget drops a token, unless another window has put a new one in its place.
func forget(store storage.Store, server, token string) error {
	return changeIdentities(store, func(servers map[string]api.Player) {
		if servers[server].Token == token {
			delete(servers, server)
		}
	})
}

func changeIdentities(store storage.Store, change func(map[string]api.Player)) error {
	unlock, err := store.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	file, err := readIdentities(store)
	if err != nil {
		return err
	}
	change(file.Servers)
	data, _ := json.MarshalIndent(file, "", "  ") // plain fields cannot fail
	return store.Write(identitiesName, append(data, '\n'))
}
