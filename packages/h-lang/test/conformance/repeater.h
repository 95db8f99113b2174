a(X):XX
a(a(a(sr)))
# bytes: 9
# commands: srsrsrsrsrsrsrsr
# status: finished
