#!/usr/bin/env bash
# run.sh [SECONDS] [PATTERN]: fuzzes each target whose name matches, and fails if any has a finding.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:-600}
pattern=${2:-}
work=build/fuzz

if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: ./dev fuzz [SECONDS] [PATTERN]" >&2
    exit 2
fi
names=()
for source in tests/fuzz/*_fuzz.cpp; do
    name=$(basename "$source" _fuzz.cpp)
    if [[ $name =~ $pattern ]]; then
        names+=("$name")
    fi
done
if ((${#names[@]} == 0)); then
    echo "No target in tests/fuzz matches $pattern." >&2
    exit 2
fi

cmake --preset fuzz >/dev/null
cmake --build "$work" --target "${names[@]/%/_fuzz}"

status=0
for name in "${names[@]}"; do
    mkdir -p "$work/corpus/$name" "$work/findings"
    mapfile -t seeds <"$work/tests/fuzz/$name.seeds"
    # shellcheck disable=SC2046 # The list has patterns.
    grep -rhoP '"([ -~]*?)(?<!\\)"' $(<"$work/tests/fuzz/$name.words") |
        grep -P '^"([^"\\]|\\["\\]){1,16}"$' | sort -u >"$work/$name.dict"
    log=$work/$name.log
    echo "Fuzzing $name for $seconds s; the log is $log"
    if "$work/tests/fuzz/${name}_fuzz" -max_total_time="$seconds" -max_len=4096 -len_control=0 -timeout=10 \
        -rss_limit_mb=2048 -close_fd_mask=2 -dict="$work/$name.dict" -artifact_prefix="$work/findings/$name-" \
        "$work/corpus/$name" "${seeds[@]}" >"$log" 2>&1; then
        grep -w DONE "$log"
    else
        tail -n 40 "$log"
        status=1
    fi
done
exit "$status"
