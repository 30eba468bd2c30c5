# Prints what fish offers at the end of the command line given.
dolligi completions fish | source
complete --do-complete $argv[1]
