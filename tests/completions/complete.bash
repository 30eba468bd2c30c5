#!/usr/bin/env bash
# Prints what bash offers at the end of the command line given.
eval "$(dolligi completions bash)"
read -ra COMP_WORDS <<<"$1"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_dolligi dolligi "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[*]}"
