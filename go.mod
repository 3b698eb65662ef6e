module github.com/arcade/arcade

go 1.26.0

require (
	github.com/ebitengine/oto/v3 v3.5.0
	github.com/ebitengine/purego v0.11.3
	github.com/solarlune/resolv v0.8.1
	github.com/yohamta/donburi v1.15.7
	pgregory.net/rapid v1.3.0
)

require (
	github.com/jfreymuth/pulse v0.1.3 // indirect
	golang.org/x/sys v0.49.0 // indirect
)
