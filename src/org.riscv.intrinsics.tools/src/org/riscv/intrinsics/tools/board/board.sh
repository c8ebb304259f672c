# shellcheck shell=bash disable=SC2317
# The board's end of a connection. Its input is steps, each ended by a NUL; an empty one is a sign
# of life. When the input ends or falls silent, so does everything that was started here.

root=${RVI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rvi}/board
patience=60
job=''
work=''
declare -A sent

stop() {
  if [[ $job ]]; then
    kill -TERM "$job"
    for _ in {1..200}; do
      kill -0 "$job" || break
      sleep 0.2
    done
    kill -KILL -- "-$job"
  fi 2> /dev/null
  [[ ! $work ]] || rm -rf "$work"
}

# Enters the folder $1. With $2, it outlasts a lost connection.
enter() {
  mkdir -p "$root/files" "$root/work/$1" && cd "$root/work/$1" && exec 9> .lock || exit
  flock -n 9 || { echo 'rvi: waiting for the last connection to end' >&2 && flock -w 150 9; } || exit
  [[ ${2:-} ]] || work=$PWD
  rm -rf .rvi
  mkdir -p .rvi rvi-results
  printf '\nrvi-ready\n'
}

lacking() {
  local digest
  for digest; do
    [[ -e $root/files/$digest ]] || printf '%s ' "$digest"
  done
  echo
}

# The $2 bytes that follow are the file with the digest $1.
receive() {
  timeout $((patience + $2 / 10000)) dd of=.rvi/partial bs=64K count="$2" iflag=count_bytes,fullblock status=none &&
    [[ $(sha256sum < .rvi/partial) == "$1  -" ]] && chmod +x .rvi/partial && sync .rvi/partial &&
    mv .rvi/partial "$root/files/$1" || exit
}

# A workload may write to its own files, so only those of rvi are shared.
place() {
  local how='cp'
  [[ $2 != .rvi/home/* ]] || how='ln'
  mkdir -p "${2%/*}" && "$how" "$root/files/$1" "$2" || exit
}

# Of the study that was sent and one that a lost connection left at $2, keeps the one with more runs.
resume() {
  if [[ ! -e $2 ]] || (($(grep -c '"round":' "$1") >= $(grep -c '"round":' "$2"))); then
    mkdir -p "${2%/*}" && mv "$1" "$2" || exit
  fi
}

send_output() {
  local line
  while IFS= read -r -u 3 line; do
    printf 'o%s\n' "$line"
  done
  [[ ! $line ]] || printf 'p%s\n' "$line"
}

send_results() {
  local state file
  touch .rvi/sent
  while IFS=' ' read -r -d '' state file; do
    if [[ ${sent[$file]:-} != "$state" ]] && { exec 4< "rvi-results/$file"; } 2> /dev/null; then
      printf 'f%s\n' "$(printf %s "$file" | base64 -w 0)"
      base64 -w 65536 <&4 && echo . || exit
      sent[$file]=$state
    fi
  done < <(find rvi-results -type f ! -name study.lock ! -name '*.partial' -printf '%T@,%s %P\0')
}

# Runs rvi with the arguments from $2 on. Results go back whenever the file $1 changes, and at the end.
run() {
  local heard=$SECONDS status
  : > .rvi/out
  exec 3< .rvi/out
  set -m
  LC_ALL=C.UTF-8 .rvi/home/bin/rvi "${@:2}" < /dev/null >> .rvi/out 3<&- 9>&- &
  job=$!
  set +m
  while kill -0 "$job" 2> /dev/null; do
    if read -r -d '' -t 1; then
      heard=$SECONDS
    elif (($? <= 128 || SECONDS - heard > patience)); then
      exit
    fi
    send_output
    [[ ! $1 -nt .rvi/sent ]] || send_results
  done
  wait "$job"
  status=$?
  kill -KILL -- "-$job" 2> /dev/null
  job=''
  send_output
  send_results
  echo "x$status"
}

# Everything has arrived.
leave() {
  work=$PWD
  exit
}

serve() {
  trap stop EXIT
  trap exit HUP INT PIPE TERM
  while IFS= read -r -d '' -t "$patience" step; do
    eval "$step"
  done
  exit
}

serve
