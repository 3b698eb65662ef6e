version: "3"

env:
  CGO_ENABLED: "0"

tasks:
  default:
    cmd: task --list
    silent: true

  run:
    desc: Open the arcade; arguments after -- go to it
    cmd: go run ./cmd/arcade {{.CLI_ARGS}}

  test:
    desc: Run the tests, which need only Go
    cmd: go test ./... {{.CLI_ARGS}}

  build:
    desc: Build the desktop program into bin/
    cmd: go build -trimpath -o bin/ ./cmd/arcade

  build-wasm:
    desc: Build the browser version, a static site, into dist/
    cmd: go run ./cmd/site dist

  serve:
    desc: Build the browser version and serve it
    deps: [build-wasm]
    cmd: go run ./cmd/arcade serve dist {{.CLI_ARGS}}

  server:
    desc: Build the browser version, and serve it with leaderboards, which are kept in arcade-data/
    deps: [build-wasm]
    cmds:
      - go build -trimpath -o bin/ ./cmd/arcade-server
      - bin/arcade-server --site dist --data arcade-data {{.CLI_ARGS}}

  lint:
    desc: Lint all code, and type-check it for the desktop and the browser
    cmds:
      - golangci-lint run
      - GOOS=js GOARCH=wasm golangci-lint run ./cmd/arcade/... ./internal/storage/... --tests=false --disable=unused
      - go build ./...
      - GOOS=js GOARCH=wasm go build ./cmd/arcade/... ./scenes/... ./systems/... ./docs/...
      - GOOS=windows golangci-lint run ./cmd/internal/terminal
      - go mod tidy -diff

  e2e:
    desc: Play the real window, the Windows build and three browsers, and kill the real server under load
    cmd: go test -tags e2e -p 1 -count 1 -timeout 45m ./internal/e2e/... {{.CLI_ARGS}}

  platforms:
    desc: Check the golden replays on amd64, GOAMD64=v3, arm64 (qemu-user) and wasm (node)
    vars:
      GOLDEN: -run Golden ./systems/games
    cmds:
      - go test -count=1 {{.GOLDEN}}
      - GOAMD64=v3 go test -count=1 {{.GOLDEN}}
      - GOARCH=arm64 go test -count=1 -exec qemu-aarch64 {{.GOLDEN}}
      - GOOS=js GOARCH=wasm go test -count=1 -exec "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" {{.GOLDEN}}

  goldens:
    desc: Record the golden replays again, for unreleased rules only
    cmd: go test ./systems/games -run Golden -refresh

  screenshots:
    desc: Remake the README's pictures; it needs a display, and xvfb-run will do
    vars:
      SHOT: go run ./cmd/shots -mode campaign -invincible
    cmds:
      - go run ./cmd/shots -tick 700 -keys Right -o docs/pictures/menu.png
      - "{{.SHOT}} -game asteroids -rules 2 -wave 10 -tick 900 -o docs/pictures/asteroids.png"
      - "{{.SHOT}} -game towers -rules 2 -wave 7 -tick 1500 -frames 40 -settings '\"shake\":0' -o docs/pictures/towers.gif"
      - "{{.SHOT}} -game space-attack -rules 2 -wave 12 -seed 2 -pilot trident -tick 1700 -o docs/pictures/space-attack.png"

  balance:
    desc: Have the bots play 20 seeds of each mode, and print how they fare
    cmd: go run ./cmd/balance {{.CLI_ARGS}}

  bench:
    desc: Time a tick, a snapshot, a drawn frame, a seek and the swarm
    cmd: go test -p 1 -run '^$' -bench . ./systems/games/... ./scenes {{.CLI_ARGS}}

  dist:
    desc: Build the release archives into release/
    cmd: go run ./cmd/dist
