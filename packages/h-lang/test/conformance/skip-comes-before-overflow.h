a(X,Y):s
a(256,0)a(0,256)r
# bytes: 11
# commands: r
# status: finished
