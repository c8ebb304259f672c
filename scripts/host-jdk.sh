# shellcheck shell=bash
# Finds or installs the JDK 25 that runs the tools. All other set-up is done in Java.

rvi_cache=${RVI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rvi}

find_host_jdk() {
  local candidate
  for candidate in "${JAVA_HOME:-}" /usr/lib/jvm/* "$rvi_cache/host-jdk"; do
    if [[ -x $candidate/bin/javac ]] && grep -qs '^JAVA_VERSION="25[."]' "$candidate/release"; then
      echo "$candidate"
      return 0
    fi
  done
  return 1
}

# Prints the JDK's folder.
host_jdk() {
  find_host_jdk && return
  echo "rvi: no JDK 25 found; install one and set JAVA_HOME" >&2
  return 2
}
