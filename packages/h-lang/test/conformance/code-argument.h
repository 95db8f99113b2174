f(A):rAlA
f(ss)
# bytes: 9
# commands: rsslss
# status: finished
