#!/usr/bin/env bash
# Makes the built-in networks and the constants that are fitted with them, from nothing. See docs/ai.md.
#
# Usage: ai/train.sh [FOLDER]    The folder keeps the games, and is a temporary one by default.
set -euo pipefail
work=$(realpath "${1:-$(mktemp -d)}")
cd "$(dirname "$0")/.."
mkdir -p "$work"

# The last bits of a sum depend on the instruction set, and every later game on those.
GOAMD64=v3 CGO_ENABLED=0 go build -o "$work/colony" .
"$work/colony" tune --blank --seed 1 --rounds 105 --games 2000 --nodes 300 \
	--archive "$work/games.jsonl" --networks "$work/networks"
cp "$work"/networks/*.{bin,json} ai/internal/evaluation/trained

go test -run '^$' -bench Calibration -benchtime 1x -timeout 30m ./ai/analysis -update
