//go:build !android

package speaker

import "github.com/ebitengine/purego"

// silenceDriver stops the ALSA library from printing a screenful to stderr when
// there is no sound card. The reason still reaches Err. Without the library
// there is nothing to silence.
func silenceDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	purego.SyscallN(setHandler, purego.NewCallback(func() {}))
}
