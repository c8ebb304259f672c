#!/usr/bin/env bash
# The package's bin/rvi. It finds everything relative to itself, so the folder may be moved.
set -euo pipefail

lib=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")/lib

# shellcheck source=scripts/host-jdk.sh
source "$lib/host-jdk.sh"
require_host_jdk
[[ $lib != *:* ]] || fail "Java cannot load classes from a path with a colon: move ${lib%/lib}"

exec "$jdk/bin/java" "${tool_options[@]}" -cp "$lib/*" org.riscv.intrinsics.tools.Rvi "$@"
