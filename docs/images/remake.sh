#!/usr/bin/env bash
# Remakes the pictures in this folder from the real app.
# Needs Xvfb, xdotool and ImageMagick: apt-get install xvfb xdotool imagemagick libgl1-mesa-dri
set -euo pipefail
cd "$(dirname "$0")"

for tool in go Xvfb xdotool import; do
  command -v "$tool" >/dev/null || { echo "$0: $tool is not installed" >&2; exit 1; }
done

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$work"' EXIT
go build -o "$work/colony" ../..

mkfifo "$work/display"
Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1400x900x24 >"$work/display" 2>/dev/null &
read -r number <"$work/display"
export DISPLAY=":$number"

# picture NAME WIDTH HEIGHT THEME FILE [KEY...] opens FILE, presses the keys and writes NAME.png.
# A KEY such as 10s is a wait.
picture() {
  local name=$1 width=$2 height=$3 theme=$4 file=$5 app window key
  shift 5
  COLONY_HOME="$work/$name" "$work/colony" --set window.language=en --set "window.theme=$theme" "$file" &
  app=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Colony$')
  xdotool mousemove 1399 899 windowmove "$window" 0 0 windowsize "$window" "$width" "$height" windowfocus "$window"
  sleep 2
  for key; do
    if [[ $key == [0-9]*s ]]; then sleep "${key%s}"; else xdotool key "$key"; fi
    sleep 0.2
  done
  sleep 1
  import -window "$window" +dither -colors 255 -strip "PNG8:$name.png"
  kill "$app"
  wait "$app" || true
  echo "$name.png"
}

picture game 1140 750 light game.colony Return Return space space Up
picture game-phone 360 740 dark game.colony t
picture analysis 1140 750 light review.colony v 20s
"$work/colony" life run gun.rle --gens 130 --out "$work/gun.rle" >/dev/null
picture life 1100 700 dark "$work/gun.rle"
echo '{ (2,2), (3,2), (4,2), (4,3), (3,4) }' | "$work/colony" life plot - --from-one --out generations.png
picture life-hex 1100 700 light flower.rle Right Right Right Right Right e
