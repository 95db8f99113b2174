a(X):sa(X-1)
a(-1)r
# bytes: 9
# commands: r
# status: finished
