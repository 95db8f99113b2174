a(X):b(a(X-1))s
b(Y):Y
a(3)
# bytes: 12
# commands: sss
# status: finished
