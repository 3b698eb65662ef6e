//go:build !android

package speaker

import "github.com/ebitengine/purego"

// silenceDriver stops ALSA, and the JACK library that it tries among its devices, from
// printing a screenful to stderr when there is no sound card. The reason still reaches Err.
func silenceDriver() {
	nothing := purego.NewCallback(func() {})
	setHandler("libasound.so.2", "snd_lib_error_set_handler", nothing)
	setHandler("libjack.so.0", "jack_set_error_function", nothing)
}

// setHandler hands a callback to a library's function. Without the library there is nothing to silence.
func setHandler(library, function string, handler uintptr) {
	loaded, err := purego.Dlopen(library, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if set, err := purego.Dlsym(loaded, function); err == nil {
		purego.SyscallN(set, handler)
	}
}
