#compdef ludoteca
eval "$(ludoteca completions zsh)"
_ludoteca "$@"
