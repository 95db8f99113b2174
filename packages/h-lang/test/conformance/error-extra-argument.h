a:s
a()
# problems: wrong-arity
