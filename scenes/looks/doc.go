// Package looks is how each mode looks and sounds. Nothing here changes a run.
//
// A [Look] is a mode's tables: art for each kind of entity, an effect for each
// event, a backdrop, a HUD, a how-to-play card and medals. A [Stage] shows one run
// with its look. To add a mode, write a function that returns its look, usually by
// changing the classic one, and list it in all. The tests then demand art for each
// kind and an effect for each event that its bot meets.
//
// To look at any moment of any run, see cmd/shots:
//
//	xvfb-run -a go run ./cmd/shots -game towers -wave 8 -until kill -after 5 -o shot.png
package looks
