a(T):ss|sra(T-1)
|a(2)
# bytes: 11
# commands: sssrsssr
# status: finished
