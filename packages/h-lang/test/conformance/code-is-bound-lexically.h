a(X):b(rX)
b(X):XlX
a(s)
# bytes: 12
# commands: rslrs
# status: finished
