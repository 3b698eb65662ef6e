package client

import (
	"context"
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/room"
)

// OpenRoom makes a room. Its key is that of the first seat, which is still to be entered.
func (c Client) OpenRoom(ctx context.Context, setup room.Setup) (opened room.Opened, err error) {
	body, _ := json.Marshal(room.Request{Protocol: room.Protocol, Setup: setup}) // plain fields cannot fail
	data, err := Client{Server: c.Server}.send(ctx, "POST", "/rooms", body, 201)
	if err != nil {
		return opened, err
	}
	err = json.Unmarshal(data, &opened)
	opened.Room, _ = room.ParseCode(opened.Room)
	opened.Watch, _ = room.ParseCode(opened.Watch)
	if opened.Link = api.Plain(opened.Link, 200); err != nil || opened.Room == "" || opened.Watch == "" || !isToken(opened.Key) {
		return room.Opened{}, errNonsense
	}
	return opened, nil
}

// Live lists the runs that anyone may watch, but for those whose rules find lacks.
func (c Client) Live(ctx context.Context, find room.Finder) ([]room.Listing, error) {
	data, err := c.send(ctx, "GET", "/rooms", nil, 200)
	if err != nil {
		return nil, err
	}
	var live room.Live
	if json.Unmarshal(data, &live) != nil || live.Rooms == nil || len(live.Rooms) > api.MaxPage {
		return nil, errNonsense
	}
	for i := range live.Rooms {
		for seat, name := range live.Rooms[i].Names {
			live.Rooms[i].Names[seat] = api.Plain(name, api.NameLength)
		}
	}
	return slices.DeleteFunc(live.Rooms, func(l room.Listing) bool {
		_, err := find(l.Setup.Game, l.Setup.Mode, l.Setup.Rules)
		return err != nil || l.Setup.Options().Check() != nil
	}), nil
}

// knock gets a ticket, and opens a socket with it. The token goes only to the client's own
// server, and one that is no longer known there does not keep its bearer out.
func (c Client) knock(ctx context.Context, k room.Knock, find room.Finder) (socket, error) {
	k.Protocol = room.Protocol
	body, _ := json.Marshal(k) // plain fields cannot fail
	if k.Watch != "" {
		c.Token = ""
	}
	data, err := c.send(ctx, "POST", "/rooms/tickets", body, 201)
	if IsUnknown(err) {
		data, err = Client{Server: c.Server}.send(ctx, "POST", "/rooms/tickets", body, 201)
	}
	if err != nil {
		return nil, err
	}
	var t room.Ticket
	if json.Unmarshal(data, &t) != nil || !isToken(t.Ticket) {
		return nil, errNonsense
	}
	if _, err := find(t.Setup.Game, t.Setup.Mode, t.Setup.Rules); err != nil {
		return nil, room.Unknown
	}
	at := c.Server
	if t.Server != "" {
		if at, err = api.Address(t.Server); err != nil {
			return nil, errNonsense
		}
	}
	return dial(ctx, "ws"+strings.TrimPrefix(at, "http")+api.Prefix+"/rooms/socket?ticket="+url.QueryEscape(t.Ticket))
}
