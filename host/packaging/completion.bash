eval "$(ludoteca completions bash)"
