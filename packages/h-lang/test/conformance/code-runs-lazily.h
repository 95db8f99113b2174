a(X,Y):Y
b:b
a(b,s)
# bytes: 9
# commands: s
# status: finished
