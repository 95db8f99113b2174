a:
as
# bytes: 3
# commands: s
# status: finished
