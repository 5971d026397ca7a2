ludoteca completions fish | source
