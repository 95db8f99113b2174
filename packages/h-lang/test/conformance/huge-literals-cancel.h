a(X):sa(X-1)
a(100000000000000000002-100000000000000000000)
# bytes: 9
# commands: ss
# status: finished
