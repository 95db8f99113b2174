a(X,Y):Ya(sX,XYX)
a(r,)
# bytes: 12
# commands: rrsrrrsrssrsrrrsrs
# status: truncated
