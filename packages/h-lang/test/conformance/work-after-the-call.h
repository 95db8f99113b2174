a(X,T):Xa(sX,T-1)X
a(r,2)
# bytes: 13
# commands: rsrsrr
# status: finished
