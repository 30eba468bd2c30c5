# Prints what zsh shows after the command line given and a Tab. It completes only on a terminal.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'autoload compinit; compinit -D -u; source <(dolligi completions zsh); echo rea""dy'
zpty -r shell screen '*ready*'
zpty -w shell "$1"$'\t\C-aecho \C-e fini""shed'
zpty -r shell screen '*finished*'
zpty -d shell
print -r -- $screen
