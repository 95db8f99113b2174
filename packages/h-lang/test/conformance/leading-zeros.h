a(X):sa(X-1)
a(007)
# bytes: 8
# commands: sssssss
# status: finished
