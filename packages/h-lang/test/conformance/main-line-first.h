al
a:ss
# bytes: 5
# commands: ssl
# status: finished
