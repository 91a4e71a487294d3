#!/usr/bin/env bash
# Hunts an engine, with what it does on purpose declared. docs/engines.md gives the reason for each setting.
#
#     hunt.sh bullet|fcl|box2d|three [OPTIONS OF graze hunt] -o FOUND.jsonl
#
# It takes 10 seconds unless the options have --seconds or --cases. GRAZE and SUBJECTS name the program and
# the folder of the built subjects, if they are not where the release preset puts them.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
graze=${GRAZE:-$here/../../build/graze}
engine=${1:-}
subject=("${SUBJECTS:-$here/../../build/examples}/${engine}_subject")

declare -A settings=([--pair]=every [--seconds]=10)
case $engine in
bullet) settings+=([--sizes]='0.2,10' [--margin]=0.08 [--normal]=b-to-a) ;;
fcl) settings+=([--sizes]='0.1,10' [--margin]=1e-6 [--accuracy]=1e-3 [--precision]=float64) ;;
box2d) settings+=([--sizes]='0.1,10' [--margin]=0.023 [--inside]=miss [--dimension]=2) ;;
three)
    settings+=([--sizes]='0.01,100' [--margin]=1e-9 [--accuracy]=1e-4 [--inside]=exit [--precision]=float64)
    subject=(node "$here/three_subject.js")
    export NODE_PATH=${NODE_PATH:-/usr/share/nodejs} # Where Debian puts it.
    ;;
*)
    echo "Usage: hunt.sh bullet|fcl|box2d|three [OPTIONS OF graze hunt] -o FOUND.jsonl" >&2
    exit 2
    ;;
esac
shift

# An option that is given takes the place of the setting.
settings[--subject-command]=${subject[*]@Q}
for option in "$@"; do
    case ${option%%=*} in
    --cases) unset 'settings[--seconds]' ;;
    --around) unset 'settings[--pair]' 'settings[--dimension]' ;;
    --*) unset 'settings[${option%%=*}]' ;;
    esac
done
for option in "${!settings[@]}"; do
    set -- "$option" "${settings[$option]}" "$@"
done
exec "$graze" hunt --no-collapsed "$@"
