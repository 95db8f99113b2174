a(T):sa(T+T)
a(1)
# bytes: 8
# commands: ssssssss
# status: overflow
