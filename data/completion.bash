# shellcheck shell=bash
# Completion for nqueens and nqueens-cli. Their own --help names the commands, options and values.

_nqueens() {
  local current=$2 option=$3 command=() help values

  # Bash makes a word of its own of the = in --format=json.
  if [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
    current=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  [[ $1 != *-cli ]] || ((COMP_CWORD == 1)) || command=("${COMP_WORDS[1]}")
  help=$(LC_ALL=C "$1" "${command[@]}" --help 2>/dev/null)

  if [[ $1 == *-cli ]] && ((COMP_CWORD == 1)); then
    values="$(sed -n '/^Commands:/,$s/^  \([a-z]*\) .*/\1/p' <<<"$help") --help --version"
  elif [[ $option == --* && $help =~ " $option="([^ ]+) ]]; then
    [[ ${BASH_REMATCH[1]} != *'|'* ]] || values=${BASH_REMATCH[1]//|/ }
  elif [[ $current == -* ]]; then
    values=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
  fi

  mapfile -t COMPREPLY < <(compgen -W "${values:-}" -- "$current")
}

complete -o default -F _nqueens nqueens nqueens-cli
