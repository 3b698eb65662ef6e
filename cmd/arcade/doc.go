// Command arcade is three games behind one menu, and the tools that go with
// them: a simulator for bots, a replay verifier and a web server. Run
// "arcade help", or see docs/command-line.md.
//
// Built for js/wasm it is the same arcade in a web page, which takes its run
// flags from the address.
package main
