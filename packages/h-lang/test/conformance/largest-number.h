a(X):s
a(255)a(256)r
# bytes: 8
# commands: s
# status: overflow
