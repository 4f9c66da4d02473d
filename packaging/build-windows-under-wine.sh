#!/bin/bash
# Builds the Windows executables on Linux, into dist/windows, and plays a round in each.
# Needs wine, wine64, xvfb, xauth, xdotool and openbox (Debian's), micromamba, and python3 with pip.
set -euo pipefail
cd "$(dirname "$0")/.."

work=${WORK:-$PWD/build/wine}
dist=${DIST:-$PWD/dist/windows}
python=$work/python
export WINEPREFIX=$work/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES='ucrtbase=n,b;winedbg.exe=d;mscoree=d;mshtml=d'
trap 'wineserver -k || true' EXIT # Ends only the programs of this WINEPREFIX.

# 3.11, because PyInstaller aborts on 3.12 under Wine 8.
[ -f "$python/python.exe" ] ||
    micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge python=3.11

# This pip reads markers as Linux, so PyInstaller's needs on Windows are named here.
mapfile -t needs < <(python3 -m tools.requirements dist | grep -v pytweening)
python3 -m pip install --quiet --upgrade --target "$python/Lib/site-packages" \
    --platform win_amd64 --python-version 3.11 --only-binary :all: \
    "${needs[@]}" pefile pywin32-ctypes
# pytweening is pure Python, and has no wheel.
python3 -m pip install --quiet --upgrade --target "$python/Lib/site-packages" --no-deps pytweening

# Under Wine, Python needs pipes for its standard streams.
true | WINEPATH="Z:$python/Library/bin" xvfb-run --auto-servernum sh -c 'wine "$@" && wineserver -w' - \
    "$python/python.exe" -m PyInstaller --noconfirm --log-level WARN \
    --workpath "Z:$work/build" --distpath "Z:$dist" packaging/blackjack.spec 2>&1 | cat

# Wine 8's own C runtime lacks functions that numpy calls. Windows 10 has them all, so the real
# runtime goes beside copies that are only played here.
rm -rf "$work/trial"
cp -r "$dist" "$work/trial"
for program in blackjack/blackjack.exe blackjack-onefile.exe; do
    cp "$python/ucrtbase.dll" "$(dirname "$work/trial/$program")"
    python3 -m tools.play_built --wine "$work/trial/$program" "$@"
    wineserver -k || true
done
