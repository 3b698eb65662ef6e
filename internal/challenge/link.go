package challenge

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"net/url"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/words"
)

const (
	// LinkLength is what every link is shorter than, so that chat programs and QR codes carry it whole.
	LinkLength = 400
	// MaxText is the most bytes that are read as a link.
	MaxText = 4 << 10
	// NoSite begins the links of an arcade that knows no web address. They are pasted into another.
	NoSite = "arcade:"
	// MaxSite is the longest address that leaves room for any challenge.
	MaxSite = 120

	marker      = "challenge"
	checkLength = 8
	mostPoints  = math.MaxInt64 / 2
	mostSeconds = 24 * 60 * 60
)

var (
	// ErrNone is the error for a query that is not a challenge's, nor a part of one.
	ErrNone error = words.New("challenge.none")
	// ErrTooLong is the error for a text of more than [MaxText].
	ErrTooLong error = words.New("challenge.too-long")

	errCut     = words.New("challenge.cut")
	errChanged = words.New("challenge.changed")
)

// Site returns the address that links can begin with, out of a link or a page's own
// address. It is "" for one that a friend could not open, such as a file's.
func Site(address string) string {
	u, err := url.Parse(strings.TrimSpace(address))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return ""
	}
	if site := (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}).String(); len(site) <= MaxSite {
		return site
	}
	return ""
}

// Link returns the challenge's link at a [Site]. It leaves out as many of the last
// splits as it must.
func (c Challenge) Link(site string) string {
	if site == "" {
		site = NoSite
	}
	c.Splits = c.Splits[:min(len(c.Splits), LinkLength)]
	for {
		link := site + c.fields()
		if link += "&check=" + c.check(); len(link) < LinkLength || len(c.Splits) == 0 {
			return link
		}
		c.Splits = c.Splits[:len(c.Splits)-1]
	}
}

// fields begins with the marker, so that a link which is cut anywhere after it is known for one.
func (c Challenge) fields() string {
	query := fmt.Sprintf("?%s=%s&score=%d&%s", marker, url.QueryEscape(c.Run.Name), c.Score, replay.Link(c.Run)[1:])
	if c.Assisted {
		query += "&assisted"
	}
	if c.Endless {
		query += "&endless"
	}
	if c.Answers > 0 {
		query += "&answers=" + strconv.Itoa(c.Answers)
	}
	var packed []byte
	before := 0
	for _, split := range c.Splits {
		packed = binary.AppendUvarint(binary.AppendVarint(packed, int64(split.Score-before)), uint64(split.Seconds))
		before = split.Score
	}
	if len(packed) > 0 {
		query += "&splits=" + base64.RawURLEncoding.EncodeToString(packed)
	}
	return query
}

// check covers what the fields mean and not how they are spelt, since the sites that a
// link passes through reorder and add to them. It finds accidents; anyone can forge it.
func (c Challenge) check() string {
	return fmt.Sprintf("%0*x", checkLength, crc32.ChecksumIEEE([]byte(c.fields())))
}

// Parse reads the first challenge in a text, which may have other words round its link, and
// returns it with the link's [Site]. It checks the form alone, and knows no game.
func Parse(text string) (c Challenge, site string, err error) {
	if len(text) > MaxText {
		return c, "", ErrTooLong
	}
	for word := range strings.FieldsSeq(text) {
		address, query, _ := strings.Cut(word, "?")
		if c, err = parseQuery(query); !errors.Is(err, ErrNone) {
			return c, Site(address[max(strings.Index(address, "http"), 0):]), err
		}
	}
	return c, "", ErrNone
}

func parseQuery(query string) (Challenge, error) {
	query = strings.TrimRight(strings.ReplaceAll(query, "&amp;", "&"), ".…")
	values := map[string]string{}
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(pair, "=")
		values[strings.ToLower(name)], _ = url.QueryUnescape(value) // the check finds what this loses
	}
	_, marked := values[marker]
	check, checked := values["check"]
	first, _, _ := strings.Cut(strings.ToLower(query), "=")
	switch {
	case first != marker && (!marked || !checked) && (query == "" || !strings.HasPrefix(marker, query)):
		return Challenge{}, ErrNone
	case len(check) < checkLength:
		return Challenge{}, errCut
	}
	c, err := take(values)
	// Whatever follows the check is the sentence that the link stood in.
	if err != nil || !strings.EqualFold(check[:checkLength], c.check()) {
		return Challenge{}, errChanged
	}
	return c, nil
}

func take(values map[string]string) (c Challenge, err error) {
	has := func(name string) bool {
		_, ok := values[name]
		return ok
	}
	number := func(name string, absent int) int {
		if !has(name) {
			return absent
		}
		n, bad := strconv.ParseUint(values[name], 10, 62)
		err = errors.Join(err, bad)
		return int(n)
	}
	c.Run = replay.Header{
		Game: values["game"], Mode: values["mode"], Rules: number("rules", 0), Players: number("players", 1), FirstWave: number("wave", 1),
		Invincible: has("invincible"), Tier: number("tier", 0), Name: replay.CleanName(values[marker]),
	}
	if has("pilot") {
		copy(c.Run.Pilots[:], strings.Split(values["pilot"], ","))
	}
	c.Score, c.Answers, c.Assisted, c.Endless = number("score", 0), number("answers", 0), has("assisted"), has("endless")
	seed, badSeed := strconv.ParseUint(values["seed"], 10, 64)
	splits, badSplits := takeSplits(values["splits"])
	c.Run.Seed, c.Splits = seed, splits
	return c, errors.Join(err, badSeed, badSplits, c.Run.Options().Check())
}

func takeSplits(text string) (splits []Split, err error) {
	packed, err := base64.RawURLEncoding.DecodeString(text)
	for score := int64(0); len(packed) > 0 && err == nil; {
		gain, n := binary.Varint(packed)
		seconds, m := binary.Uvarint(packed[max(n, 0):])
		if n <= 0 || m <= 0 || gain < -score || gain > mostPoints-score || seconds > mostSeconds {
			return nil, errChanged
		}
		score, packed = score+gain, packed[n+m:]
		splits = append(splits, Split{int(score), int(seconds)})
	}
	return splits, err
}
