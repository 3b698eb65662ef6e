// Package speaker plays a stream of samples on the machine's sound device.
//
// It uses oto directly, because Ebitengine's audio package ends the game on a
// machine with no device. Here the game goes on in silence, and [Speaker.Err]
// says why.
package speaker

import (
	"fmt"
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/arcade/arcade/internal/synth"
)

const (
	channels   = 2
	frameBytes = channels * 4

	// sipFrames is the most that is read from the source at once (2.7 ms).
	sipFrames = 128
)

// buffers are the lengths, in frames, of the two queues that sound waits in.
// The player's is as long as the most that the device asks for at once.
type buffers struct{ player, device int }

func buffersFor(goos string) buffers {
	switch goos {
	case "js":
		// A browser refills between frames, so half of the device's buffer must
		// outlast one. Without audio worklets the length has to be a power of two.
		return buffers{player: 2048, device: 2048}
	case "darwin":
		// oto cuts the device's into four, asks for one at a time, and has found that Macs need this much in each.
		const quarter = 12288 / frameBytes
		return buffers{player: quarter, device: 4 * quarter}
	}
	const frames = 28 * synth.SampleRate / 1000 // twice this and a sip is under 60 ms
	return buffers{player: frames, device: frames}
}

// duration returns how long frames last, rounded up: oto rounds down on the way back.
func duration(frames int) time.Duration {
	return (time.Duration(frames)*time.Second + synth.SampleRate - 1) / synth.SampleRate
}

// A Speaker is the sound device, from the moment that it is asked for.
type Speaker struct {
	mu      sync.Mutex
	err     error
	context *oto.Context
	player  *oto.Player
}

// playing keeps the player reachable: oto closes one that is not, and a caller
// has no other reason to hold on to its Speaker.
var playing *oto.Player

// Open starts playing src, which gives stereo little-endian float32 frames at
// [synth.SampleRate], until the program ends. It returns at once. Sound begins
// when the device is ready, which in a browser is after a key, click or touch.
// A process can open only one speaker; a second reports an error.
func Open(src io.Reader) *Speaker {
	s := &Speaker{}
	go func() {
		context, player, err := connect(src)
		s.mu.Lock()
		defer s.mu.Unlock()
		s.context, s.player, s.err = context, player, err
	}()
	return s
}

func connect(src io.Reader) (*oto.Context, *oto.Player, error) {
	silenceDriver()
	lengths := buffersFor(runtime.GOOS)
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   synth.SampleRate,
		ChannelCount: channels,
		Format:       oto.FormatFloat32LE,
		BufferSize:   duration(lengths.device),
	})
	if err == nil {
		<-ready
		err = context.Err()
	}
	if err != nil {
		return nil, nil, fmt.Errorf("no sound device: %w", err)
	}
	playing = context.NewPlayer(sipper{src})
	playing.SetBufferSize(lengths.player * frameBytes)
	playing.Play()
	return context, playing, nil
}

// Err reports why there is no sound, without blocking. It is nil while the
// device is still being opened, so ask again later. On Windows with no device
// it stays nil, since oto plays to a silent stand-in there.
func (s *Speaker) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.player == nil {
		return s.err
	}
	if err := s.context.Err(); err != nil {
		return fmt.Errorf("sound device failed: %w", err)
	}
	if err := s.player.Err(); err != nil {
		return fmt.Errorf("reading sound: %w", err)
	}
	return nil
}

// A sipper shortens reads. Whenever oto's player is at all short, it asks for a
// whole buffer more, which would let the delay grow to twice the buffer.
type sipper struct{ src io.Reader }

func (s sipper) Read(p []byte) (int, error) {
	return s.src.Read(p[:min(len(p), sipFrames*frameBytes)])
}
