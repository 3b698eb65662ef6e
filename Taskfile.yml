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

  lint:
    desc: Lint all code, and type-check it for the desktop and the browser
    cmds:
      - golangci-lint run
      - GOOS=js GOARCH=wasm golangci-lint run ./cmd/arcade/... ./internal/storage/... --tests=false --disable=unused
      - go build ./...
      - GOOS=js GOARCH=wasm go build ./cmd/arcade/... ./scenes/... ./systems/... ./docs/...
      - go mod tidy -diff

  e2e:
    desc: Play the real window under Xvfb, and the browser version in Chromium
    cmd: go test -tags e2e -p 1 -count 1 -timeout 45m ./internal/e2e/... {{.CLI_ARGS}}

  balance:
    desc: Have the bots play 20 seeds of each mode, and print how they fare
    cmd: go run ./cmd/balance {{.CLI_ARGS}}

  bench:
    desc: Time a tick, a snapshot, a drawn frame, a seek and the swarm
    cmd: go test -p 1 -run '^$' -bench . ./systems/games/... ./internal/replay ./scenes {{.CLI_ARGS}}

  dist:
    desc: Build the release archives into release/
    cmd: go run ./cmd/dist
