a(X,Y):XsYs
a(,)a(,l)
# bytes: 10
# commands: sssls
# status: finished
