a(X):sa(X-1)
a(99999999999999999999)
# bytes: 8
# commands:
# status: overflow
