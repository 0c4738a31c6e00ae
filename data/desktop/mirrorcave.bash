# Bash completion for mirrorcave. Commands and options come from its own --help.
# shellcheck shell=bash

_mirrorcave_words() {
  LANGUAGE=en "$@" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z]+|[a-z]+ {2}).*/\2/p'
}

_mirrorcave() {
  local program=$1 current=$2 previous=$3 words='' command=()
  [ "$COMP_CWORD" -gt 1 ] && command=("${COMP_WORDS[1]}")

  case $previous in
    --difficulty) words='easy medium hard' ;;
    --format) words='text json github junit' ;;
    --translation)
      compopt -o filenames -o plusdirs 2>/dev/null
      mapfile -t COMPREPLY < <(compgen -f -X '!*.po' -- "$current")
      return
      ;;
    --seed | --size | --area | --room | --generator | --timeout) return ;;
    *)
      if [[ $current == -* || $COMP_CWORD == 1 ]]; then
        words=$(_mirrorcave_words "$program" "${command[@]}")
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  [ ${#COMPREPLY[@]} -gt 0 ] || compopt -o default 2>/dev/null
}

complete -F _mirrorcave mirrorcave
