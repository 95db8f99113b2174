a(X):Xra(Xs)
a()
# bytes: 8
# commands: rsrssrsssrssssrsss
# status: truncated
