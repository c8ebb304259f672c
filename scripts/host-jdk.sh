# shellcheck shell=bash
# Finds or installs the JDK 25 that runs the tools. All other set-up is done in Java.

rvi_cache=${RVI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rvi}
jdk_package=openjdk-25-jdk-headless

find_host_jdk() {
  local candidate
  for candidate in "${JAVA_HOME:-}" "${RVI_JVM_FOLDER:-/usr/lib/jvm}"/* "$rvi_cache/host-jdk"; do
    if [[ -x $candidate/bin/javac ]] && grep -qs '^JAVA_VERSION="25[."]' "$candidate/release"; then
      echo "$candidate"
      return 0
    fi
  done
  return 1
}

fail() {
  echo "rvi: $1" >&2
  exit 2
}

apt_install() {
  ((EUID == 0)) || fail "JDK 25 is missing, and installing it needs root. Run this, then try again:
  sudo sh -c 'apt-get update; apt-get install -y $* maven llvm-22 mmdebstrap shellcheck python3-pip'"
  echo "rvi: installing $* with apt-get"
  apt-get -qq update || true
  DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=900 \
    --no-install-recommends install "$@" > /dev/null || fail "apt-get could not install $*"
}

# Debian 12 has no JDK 25. This unpacks Debian 13's, and ties it to the C library that came with it.
# The link host-jdk is made last, so an interrupted attempt is never used.
unpack_jdk() {
  local root=$rvi_cache/host-root jdk loader libraries file
  hash mmdebstrap patchelf 2> /dev/null || apt_install mmdebstrap debian-archive-keyring patchelf
  echo "rvi: setting up JDK 25 in $root"
  rm -rf "$root"
  mmdebstrap --quiet --variant=extract --mode=chrootless --include=$jdk_package trixie "$root"
  jdk=$root/usr/lib/jvm/java-25-openjdk-$(dpkg --print-architecture)
  libraries=$root/usr/lib/$(uname -m)-linux-gnu
  loader=$libraries/$(basename "$(patchelf --print-interpreter "$jdk/bin/java")")
  while read -r file; do
    [[ ! -e $root$(readlink "$file") ]] || ln -sfn "$root$(readlink "$file")" "$file"
  done < <(find "$jdk" -type l -lname '/*')
  for file in "$jdk"/bin/* "$jdk/lib/jspawnhelper"; do
    patchelf --set-interpreter "$loader" "$file"
  done
  for file in "$jdk"/bin/* "$jdk/lib/jspawnhelper" "$jdk"/lib/*.so "$jdk"/lib/server/*.so; do
    patchelf --force-rpath --set-rpath "$jdk/lib:$libraries" "$file"
  done
  # Maven needs the host's certificates, and the package's own store is made by a script.
  [[ -e $jdk/lib/security/cacerts ]] || apt_install ca-certificates-java default-jre-headless
  ln -sfn "$jdk" "$rvi_cache/host-jdk"
}

install_host_jdk() {
  command -v apt-get > /dev/null || fail "no JDK 25 found; install one and set JAVA_HOME"
  mkdir -p "$rvi_cache"
  exec 8> "$rvi_cache/host-jdk.lock"
  flock 8
  if find_host_jdk > /dev/null; then
    return
  elif grep -qs '^12\.' /etc/debian_version; then
    unpack_jdk
  else
    apt_install $jdk_package
  fi
}

# Sets jdk to the JDK's folder.
require_host_jdk() {
  find_host_jdk > /dev/null || (install_host_jdk) < /dev/null >&2
  # shellcheck disable=SC2034  # The caller reads it.
  jdk=$(find_host_jdk) || fail "no JDK 25 found; install one and set JAVA_HOME"
}

# The options of the JVM that runs the tools. An AOT cache in the environment is the user's program's.
tool_options=(-XX:+UseSerialGC -XX:-UsePerfData --enable-native-access=ALL-UNNAMED)
tool_options+=(--add-exports=java.base/jdk.internal.{access,misc}"=ALL-UNNAMED")
[[ "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" != *-XX:AOT* ]] || tool_options+=(-XX:AOTMode=off)
